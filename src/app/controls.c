#include "app/controls.h"

#include <string.h>
#include <wchar.h>

#include "app/replay/replay.h"
#include "app/state.h"

enum {
    COMMAND_NAME_BYTES = 24,
};

/* In a hint, {NAME} stands for that command's key. {steps} and {arrows} are for moving. */
struct controls {
    struct hint_line hints[HINT_LENGTHS];
    struct {
        enum command command;
        const char *label;
    } buttons[BUTTONS_MAX];
};

static const struct controls crypt_controls = {
    {{"{steps}{arrows} to move · {reroll} to reroll after death · reach the golden gate", NULL},
     {"{steps}{arrows} to move · reach the golden gate", NULL},
     {"{steps} move · {help} help", NULL}},
    {{COMMAND_NEW_RUN, "NEW RUN"}, {COMMAND_MENU, "Menu"}},
};

static const struct controls fight_controls = {
    {{"{steps} move · {dash} dash · {charge} charge · {slam} slam · {wait} wait · {look} look · "
      "{help} help",
      NULL},
     {"{dash} dash · {charge} charge · {slam} slam · {wait} wait · {help} help", NULL},
     {"{dash} dash · {help} help", NULL}},
    {{COMMAND_NEW_RUN, "NEW RUN"},
     {COMMAND_DASH, "Dash"},
     {COMMAND_CHARGE, "Charge"},
     {COMMAND_SLAM, "Slam"},
     {COMMAND_WAIT, "Wait"},
     {COMMAND_LOOK, "Look"},
     {COMMAND_MENU, "Menu"},
     {COMMAND_PREVIEW, "Preview"}},
};

static const struct controls quiet_room_controls = {
    {{"{steps} move · {fetch} next item · {travel} door · {take} take · {build} build · {help} "
      "help",
      NULL},
     {"{fetch} next item · {travel} door · {take} take · {help} help", NULL},
     {"{fetch} item {travel} door {take} take", NULL}},
    {{COMMAND_NEW_RUN, "NEW RUN"},
     {COMMAND_TAKE, "Take"},
     {COMMAND_FETCH, "Item"},
     {COMMAND_TRAVEL, "Door"},
     {COMMAND_DASH, "Dash"},
     {COMMAND_LOOK, "Look"},
     {COMMAND_MENU, "Menu"},
     {COMMAND_BUILD, "Build"}},
};

static const struct controls aim_controls = {
    {{"Dash which way? {steps}{arrows}", "{menu} cancel"},
     {"Dash which way? {steps}", "{menu} cancel"},
     {"Dash which way?", NULL}},
    {{COMMAND_NEW_RUN, "NEW RUN"}, {COMMAND_MENU, "Cancel"}},
};

static const struct controls look_controls = {
    {{"Looking · {steps}{arrows} move the cursor · {look} next thing", "{menu} done"},
     {"Looking · {steps} cursor · {look} next", "{menu} done"},
     {"{look} next", "{menu} done"}},
    {{COMMAND_LOOK, "Next"}, {COMMAND_MENU, "Done"}},
};

static const struct controls preview_controls = {
    {{"Preview · an action's key shows it · the same again plays it", "{menu} done"},
     {"Preview · the same key again plays it", "{menu} done"},
     {"Again plays", "{menu} done"}},
    {{COMMAND_MENU, "Done"},
     {COMMAND_DASH, "Dash"},
     {COMMAND_CHARGE, "Charge"},
     {COMMAND_SLAM, "Slam"},
     {COMMAND_WAIT, "Wait"}},
};

static const struct controls ended_controls = {
    {{"{reroll} new run · {retry} same seed · {menu} menu · {quit} quit", NULL},
     {"{reroll} new run · {retry} same seed · {menu} menu · {quit} quit", NULL},
     {"{reroll} new run · {menu} menu", NULL}},
    {{0}},
};

static const struct controls recorded_controls = {
    {{"{pause} pause · {left}/{right} step · {up}/{down} floor · {slower}/{faster} speed · "
      "{take-over} take over",
      "{menu} back"},
     {"{pause} pause · {left}/{right} step · {take-over} take over", "{menu} back"},
     {"{pause} pause", "{menu} back"}},
    {{COMMAND_MENU, "Back"},
     {COMMAND_PAUSE, "Pause"},
     {COMMAND_TAKE_OVER, "Take over"},
     {COMMAND_SLOWER, "Slower"},
     {COMMAND_FASTER, "Faster"}},
};

static const struct controls death_controls = {
    {{"{way-out} the way out · {pause} play again · {left} step back · {take-over} take over",
      "{menu} back"},
     {"{way-out} the way out · {take-over} take over", "{menu} back"},
     {"{way-out} way out", "{menu} back"}},
    {{COMMAND_MENU, "Back"},
     {COMMAND_WAY_OUT, "The way out"},
     {COMMAND_PAUSE, "Pause"},
     {COMMAND_TAKE_OVER, "Take over"}},
};

static const struct controls way_out_controls = {
    {{"{pause} play or pause · {left}/{right} step · {take-over} take over and try it",
      "{menu} back"},
     {"{pause} play · {left}/{right} step · {take-over} take over", "{menu} back"},
     {"{take-over} take over", "{menu} back"}},
    {{COMMAND_MENU, "Back"}, {COMMAND_PAUSE, "Pause"}, {COMMAND_TAKE_OVER, "Take over"}},
};

static const struct controls live_controls = {
    {{"{build} this run · {quit} quit", "{menu} back"},
     {"{build} this run · {quit} quit", "{menu} back"},
     {"{quit} quit", "{menu} back"}},
    {{COMMAND_MENU, "Back"}},
};

static const char tower_primer[] =
    "Move into or toward an enemy for a light attack. {dash}, then a direction: dash. "
    "{charge}: charge. {slam}: slam. \"{wait}\": wait. {look}: look. {preview}: preview an action.";

static const struct controls *controls_for(const struct session *session)
{
    static const struct controls *const by_replay[] = {
        [REPLAY_RECORDED] = &recorded_controls,
        [REPLAY_LIVE] = &live_controls,
        [REPLAY_WAY_OUT] = &way_out_controls,
    };
    static const struct controls *const by_focus[] = {
        [FOCUS_AIM] = &aim_controls,
        [FOCUS_LOOK] = &look_controls,
        [FOCUS_PREVIEW] = &preview_controls,
        [FOCUS_ENDED] = &ended_controls,
    };
    const struct view *view = &session->view;

    if (view->focus == FOCUS_REPLAY && replay_kind(session->replay) == REPLAY_RECORDED &&
        view->standing.status == STATUS_DEAD)
        return &death_controls;
    if (view->focus == FOCUS_REPLAY)
        return by_replay[replay_kind(session->replay)];
    if (view->focus != FOCUS_PLAY)
        return by_focus[view->focus];
    if (view->game->setup.mode == MODE_CRYPT)
        return &crypt_controls;
    return tower_fighting(&view->game->tower) ? &fight_controls : &quiet_room_controls;
}

const char *controls_key(struct session *session, enum command command)
{
    char *label = session->spelled.keys[command];

    if (label[0] == '\0') {
        struct text text = text_in(label, KEY_LABEL_BYTES);

        if (session->line_by_line)
            text_add(&text, "\"%s\"", command_table[command].name);
        else
            keymap_say_key(&text, &session->settings->keymap, command);
    }
    return label;
}

void controls_forget(struct session *session)
{
    session->spelled = (struct spelled_controls){0};
}

static bool arrows_move(const struct keymap *keymap)
{
    for (enum command step = COMMAND_UP; command_is_step(step); step++)
        if (keymap_find(keymap, KEYCODE_UP + step, SCOPE_TOWER) != step ||
            keymap->bindings[step].keys[0] == KEYCODE_UP + step)
            return false;
    return true;
}

static void add_key(struct text *text, const struct keymap *keymap, const char *name)
{
    enum command command;

    if (strcmp(name, "arrows") == 0)
        text_add(text, "%s", arrows_move(keymap) ? " / arrows" : "");
    else if (command_from_name(name, &command))
        keymap_say_key(text, keymap, command);
    else
        keymap_say_steps(text, keymap);
}

static void expand(struct text *text, const struct keymap *keymap, const char *hint)
{
    for (const char *open; (open = strchr(hint, '{')) != NULL; hint = strchr(open, '}') + 1) {
        char name[COMMAND_NAME_BYTES] = {0};

        memcpy(name, open + 1, strcspn(open + 1, "}"));
        text_add(text, "%.*s", (int)(open - hint), hint);
        add_key(text, keymap, name);
    }
    text_add(text, "%s", hint);
}

/* Any other would be drawn as "?", which is itself a key. */
static bool can_be_shown(const struct session *session, keycode key)
{
    return key <= '~' ||
           (!session->settings->ascii && key <= UINT16_MAX && wcwidth((wchar_t)key) == 1);
}

void controls_say_unbound(struct session *session, keycode key)
{
    const bool in_panel = stack_top(session) != NULL;
    const bool moves = in_panel || (session_scope(session) & SCOPES_PLAYING) != 0;
    struct text text = TEXT_OF_SIZE(MESSAGE_BYTES);

    if (can_be_shown(session, key))
        keycode_add_label(&text, key);
    else
        text_add(&text, "That key");
    expand(&text, &session->settings->keymap,
           moves ? " is unbound here: {steps}{arrows} move"
                 : " is unbound here: {help} lists the keys");
    if (in_panel)
        screen_refuse(session, "%s", text.bytes);
    else
        messages_aside(session, text.bytes);
}

static void fill_hints(struct session *session, const struct controls *controls)
{
    struct spelled_controls *spelled = &session->spelled;

    for (size_t i = 0; i < HINT_LENGTHS; i++) {
        const struct hint_line *hint = &controls->hints[i];

        if (spelled->hinted != controls) {
            struct text keys = text_in(spelled->hints[i].keys, HINT_BYTES);
            struct text back = text_in(spelled->hints[i].back, HINT_BYTES);

            expand(&keys, &session->settings->keymap, hint->keys);
            expand(&back, &session->settings->keymap, hint->back != NULL ? hint->back : "");
        }
        session->view.hints[i].keys = spelled->hints[i].keys;
        session->view.hints[i].back = hint->back != NULL ? spelled->hints[i].back : NULL;
    }
    spelled->hinted = controls;
}

static void add_button(struct session *session, enum command command, const char *label)
{
    struct view *view = &session->view;

    if (command == COMMAND_PAUSE && !view->replay->playing)
        label = "Play";
    if (view->button_count < BUTTONS_MAX)
        view->buttons[view->button_count++] =
            (struct button){command, label, controls_key(session, command)};
}

static void add_ending_buttons(struct session *session, const struct recording *recording)
{
    const bool died = recording->result == RESULT_DEAD;

    add_button(session, COMMAND_REROLL, "NEW RUN");
    if (died)
        add_button(session, COMMAND_WAY_OUT, "The way out");
    add_button(session, COMMAND_RETRY, "Same seed");
    add_button(session, COMMAND_OTHER_MODE,
               recording->header.setup.mode == MODE_CRYPT ? "Climb the tower" : "Enter the crypt");
    if (died && recording->assists.undo)
        add_button(session, COMMAND_UNDO, "Undo");
    add_button(session, COMMAND_MENU, "Menu");
}

static void add_assist_buttons(struct session *session, struct assists assists)
{
    if (assists.undo)
        add_button(session, COMMAND_UNDO, "Undo");
    if (assists.hint)
        add_button(session, COMMAND_HINT, "Hint");
}

static bool is_at_foot_of_tower(const struct view *view)
{
    return view->focus == FOCUS_PLAY && view->game->setup.mode == MODE_TOWER &&
           view->standing.floor == 1 && view->game->tower.plan.role == ROOM_START;
}

void controls_fill(struct session *session)
{
    struct view *view = &session->view;
    const struct controls *controls = controls_for(session);

    fill_hints(session, controls);
    for (size_t i = 0; i < BUTTONS_MAX && controls->buttons[i].label != NULL; i++)
        add_button(session, controls->buttons[i].command, controls->buttons[i].label);
    if (view->focus == FOCUS_ENDED)
        add_ending_buttons(session, run_recording(session->run));
    else if (view->focus == FOCUS_PLAY)
        add_assist_buttons(session, run_recording(session->run)->assists);
    if (view->caption == NULL && !session->line_by_line && stack_top(session) == NULL &&
        is_at_foot_of_tower(view)) {
        struct text primer = builder_begin(&session->builder);

        expand(&primer, &session->settings->keymap, tower_primer);
        view->caption = builder_end(&session->builder, &primer);
    }
}
