#include "view/controls.h"

#include "present/presenter.h"
#include <inttypes.h>
#include <string.h>
#include <wchar.h>

enum {
    COMMAND_NAME_BYTES = 24,
};

static const struct controls aim_controls = {
    {{"Dash which way? {steps}{arrows}", "{menu} cancel"},
     {"Dash which way? {steps}", "{menu} cancel"},
     {"Dash which way?", NULL}},
    {{COMMAND_NEW_RUN, "NEW RUN"}, {COMMAND_MENU, "Cancel"}},
};

static const struct controls tool_controls = {
    {{"Use the tool which way? {steps}{arrows}", "{menu} cancel"},
     {"Use it which way? {steps}", "{menu} cancel"},
     {"Use it which way?", NULL}},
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
     {COMMAND_WAIT, "Wait"},
     {COMMAND_USE, "Tool"}},
};

static const struct controls ended_controls = {
    {{"{reroll} new run · {retry} same seed · {menu} menu · {quit} quit", NULL},
     {"{reroll} new run · {retry} same seed · {menu} menu · {quit} quit", NULL},
     {"{reroll} new run · {menu} menu", NULL}},
    {{0}},
};

static const struct controls recorded_controls = {
    {{"{pause} pause · {left}/{right} step · {review} review · {take-over} take over · "
      "{play-seed} play this seed",
      "{menu} back"},
     {"{pause} pause · {review} review · {take-over} take over", "{menu} back"},
     {"{pause} pause", "{menu} back"}},
    {{COMMAND_MENU, "Back"},
     {COMMAND_PAUSE, "Pause"},
     {COMMAND_TAKE_OVER, "Take over"},
     {COMMAND_REVIEW, "Review"},
     {COMMAND_PLAY_SEED, "Play seed"},
     {COMMAND_SLOWER, "Slower"},
     {COMMAND_FASTER, "Faster"}},
};

static const struct controls death_controls = {
    {{"{way-out} the way out · {review} review · {take-over} take over · {play-seed} play this "
      "seed",
      "{menu} back"},
     {"{way-out} the way out · {review} review · {take-over} take over", "{menu} back"},
     {"{way-out} way out", "{menu} back"}},
    {{COMMAND_MENU, "Back"},
     {COMMAND_WAY_OUT, "The way out"},
     {COMMAND_REVIEW, "Review"},
     {COMMAND_PAUSE, "Pause"},
     {COMMAND_TAKE_OVER, "Take over"}},
};

static const struct controls line_controls = {
    {{"{pause} play or pause · {left}/{right} step · {take-over} take over", "{menu} back"},
     {"{pause} play · {left}/{right} step · {take-over} take over", "{menu} back"},
     {"{pause} play", "{menu} back"}},
    {{COMMAND_MENU, "Back"}, {COMMAND_PAUSE, "Pause"}, {COMMAND_TAKE_OVER, "Take over"}},
};

static const struct controls hit_controls = {
    {{"{try} try it · {pause} play · {compare} other line · {up}/{down} other hits", "{menu} back"},
     {"{try} try it · {pause} play · {up}/{down} hits", "{menu} back"},
     {"{try} try it", "{menu} back"}},
    {{COMMAND_MENU, "Back"},
     {COMMAND_TRY, "Try it"},
     {COMMAND_PAUSE, "Pause"},
     {COMMAND_COMPARE, "Other line"},
     {COMMAND_REVIEW, "Review"}},
};

static const struct controls live_controls = {
    {{"{build} this run · {quit} quit", "{menu} back"},
     {"{build} this run · {quit} quit", "{menu} back"},
     {"{quit} quit", "{menu} back"}},
    {{COMMAND_MENU, "Back"}},
};

static const struct controls challenge_controls = {
    {{"{steps}{arrows} move · {restart} restart · {undo} undo · {hint} hint · {answer} answer",
      "{menu} back"},
     {"{restart} restart · {undo} undo · {hint} hint · {answer} answer", "{menu} back"},
     {"{restart} restart", "{menu} back"}},
    {{COMMAND_MENU, "Back"}, {COMMAND_RESTART, "Restart"}},
};

static const struct controls fighting_challenge_controls = {
    {{"{dash} dash · {charge} charge · {slam} slam · {restart} restart · {hint} hint · {help} help",
      "{menu} back"},
     {"{restart} restart · {undo} undo · {hint} hint · {help} help", "{menu} back"},
     {"{restart} restart", "{menu} back"}},
    {{COMMAND_MENU, "Back"}, {COMMAND_RESTART, "Restart"}},
};

static const struct controls tool_challenge_controls = {
    {{"{dash} dash · {use} tool · {charge} charge · {slam} slam · {restart} restart · {help} help",
      "{menu} back"},
     {"{use} tool · {restart} restart · {hint} hint · {help} help", "{menu} back"},
     {"{restart} restart", "{menu} back"}},
    {{COMMAND_MENU, "Back"}, {COMMAND_RESTART, "Restart"}},
};

static const struct controls failed_controls = {
    {{"{restart} try again · {undo} undo · {hint} hint · {answer} answer", "{menu} back"},
     {"{restart} try again · {undo} undo · {answer} answer", "{menu} back"},
     {"{restart} try again", "{menu} back"}},
    {{COMMAND_RESTART, "Try again"},
     {COMMAND_UNDO, "Undo"},
     {COMMAND_HINT, "Hint"},
     {COMMAND_ANSWER, "Answer"},
     {COMMAND_MENU, "Back"}},
};

static const struct controls finished_controls = {
    {{"{restart} play it again · {answer} see the answer", "{menu} back"},
     {"{restart} again · {answer} answer", "{menu} back"},
     {"{restart} again", "{menu} back"}},
    {{COMMAND_MENU, "Back"}, {COMMAND_RESTART, "Again"}, {COMMAND_ANSWER, "Answer"}},
};

static const struct controls series_controls = {
    {{"{continue} next · {restart} play it again · {answer} see the answer", "{menu} back"},
     {"{continue} next · {restart} again · {answer} answer", "{menu} back"},
     {"{continue} next", "{menu} back"}},
    {{COMMAND_CONTINUE, "NEXT"}, {COMMAND_RESTART, "Again"}, {COMMAND_MENU, "Back"}},
};

static const struct mode_controls *const by_mode[MODE_COUNT] = {
    [MODE_CRYPT] = &crypt_controls,
    [MODE_TOWER] = &tower_controls,
};

static bool has_tool(const struct game *game)
{
    return by_mode[game->setup.mode]->has_tool != NULL && by_mode[game->setup.mode]->has_tool(game);
}

static const struct controls *controls_for(const struct view *view)
{
    static const struct controls *const by_replay[] = {
        [REPLAY_RECORDED] = &recorded_controls,
        [REPLAY_LIVE] = &live_controls,
        [REPLAY_LINE] = &line_controls,
        [REPLAY_HIT] = &hit_controls,
    };
    static const struct controls *const by_focus[] = {
        [FOCUS_AIM] = &aim_controls,
        [FOCUS_LOOK] = &look_controls,
        [FOCUS_PREVIEW] = &preview_controls,
        [FOCUS_ENDED] = &ended_controls,
    };

    if (view->focus == FOCUS_REPLAY && view->replay->kind == REPLAY_RECORDED &&
        view->standing.status == STATUS_DEAD)
        return &death_controls;
    if (view->focus == FOCUS_REPLAY)
        return by_replay[view->replay->kind];
    if (view->focus == FOCUS_VERDICT && view->challenge->state == CHALLENGE_FAILED)
        return &failed_controls;
    if (view->focus == FOCUS_VERDICT)
        return view->challenge->has_next ? &series_controls : &finished_controls;
    if (view->aims_tool)
        return &tool_controls;
    if (view->focus != FOCUS_PLAY)
        return by_focus[view->focus];
    if (view->challenge != NULL && has_tool(view->game))
        return &tool_challenge_controls;
    if (view->challenge != NULL)
        return game_class(view->game)->has_dash ? &fighting_challenge_controls
                                                : &challenge_controls;
    return by_mode[view->game->setup.mode]->in_play(view->game);
}

static bool arrows_move(const struct keymap *keymap)
{
    for (enum command step = COMMAND_UP; command_is_step(step); step++)
        if (keymap_find(keymap, KEYCODE_UP + step, SCOPE_TOWER) != step ||
            keymap->bindings[step].keys[0] == KEYCODE_UP + step)
            return false;
    return true;
}

void controls_expand(struct text *text, const struct ui *ui, const char *words)
{
    const struct keymap *keymap = &ui->settings->keymap;
    const char *hint = words;

    for (const char *open; (open = strchr(hint, '{')) != NULL; hint = strchr(open, '}') + 1) {
        char name[COMMAND_NAME_BYTES] = {0};
        enum command command;

        memcpy(name, open + 1, strcspn(open + 1, "}"));
        text_add(text, "%.*s", (int)(open - hint), hint);
        if (strcmp(name, "arrows") == 0)
            text_add(text, "%s", arrows_move(keymap) ? " / arrows" : "");
        else if (strcmp(name, "price") == 0)
            text_add(text, "%" PRIu32, ui->labels.wait_price);
        else if (!command_from_name(name, &command))
            keymap_say_steps(text, keymap);
        else if (ui->medium.has_keys)
            keymap_say_key(text, keymap, command);
        else
            text_add(text, "\"%s\"", name);
    }
    text_add(text, "%s", hint);
}

/* A key that cannot be shown would be drawn as "?", which is the name of another key. */
static bool can_be_shown(const struct ui *ui, keycode key)
{
    return key <= '~' || (!ui->settings->ascii && key <= UINT16_MAX && wcwidth((wchar_t)key) == 1);
}

void controls_say_unbound(struct ui *ui, keycode key, enum scope scope)
{
    struct text text = TEXT_OF_SIZE(MESSAGE_BYTES);

    if (can_be_shown(ui, key))
        keycode_add_label(&text, key);
    else
        text_add(&text, "That key");
    if (scope == SCOPE_CHALLENGE)
        controls_expand(&text, ui, " does nothing now: {restart} starts again");
    else
        controls_expand(&text, ui,
                        (scope & (SCOPES_PLAYING | SCOPE_PANEL)) != 0
                            ? " is unbound here: {steps}{arrows} move"
                            : " is unbound here: {help} lists the keys");
    if (scope == SCOPE_PANEL)
        ui_refuse(ui, "%s", text.bytes);
    else
        ui_aside(ui, text.bytes);
}

static void fill_hints(struct view *view, struct ui *ui, const struct controls *controls)
{
    struct label_cache *labels = &ui->labels;

    for (size_t i = 0; i < HINT_LENGTHS; i++) {
        const struct hint_line hint = controls->hints[i];

        if (labels->hinted != controls) {
            struct text keys = text_in(labels->hints[i].keys, HINT_BYTES);
            struct text back = text_in(labels->hints[i].back, HINT_BYTES);

            controls_expand(&keys, ui, hint.keys);
            controls_expand(&back, ui, hint.back != NULL ? hint.back : "");
        }
        view->hints[i].keys = labels->hints[i].keys;
        view->hints[i].back = hint.back != NULL ? labels->hints[i].back : NULL;
    }
    labels->hinted = controls;
}

static void add_button(struct view *view, struct ui *ui, enum command command, const char *label)
{
    if (command == COMMAND_USE && !has_tool(view->game))
        return;
    if (command == COMMAND_NEW_RUN && view->challenge != NULL)
        return;
    if (command == COMMAND_PAUSE && !view->replay->playing)
        label = "Play";
    if (command == COMMAND_WAIT && ui->labels.wait_price > 0)
        label = ui->labels.wait_button;
    if (view->button_count < BUTTONS_MAX)
        view->buttons[view->button_count++] = (struct button){command, label, ui_key(ui, command)};
}

static void add_ending_buttons(struct view *view, struct ui *ui, struct assists assists)
{
    const bool died = view->standing.status == STATUS_DEAD;

    add_button(view, ui, COMMAND_REROLL, "NEW RUN");
    if (view->ending->offers_lessons)
        add_button(view, ui, COMMAND_LEARN, "Lessons");
    add_button(view, ui, COMMAND_REVIEW, "Review");
    if (died)
        add_button(view, ui, COMMAND_WAY_OUT, "The way out");
    add_button(view, ui, COMMAND_SHARE, "Share");
    if (view->ending->offers_floors)
        add_button(view, ui, COMMAND_COMPARE, "Floors");
    add_button(view, ui, COMMAND_RETRY, "Same seed");
    add_button(view, ui, COMMAND_OTHER_MODE,
               mode_presenter((view->game->setup.mode + 1) % MODE_COUNT)->invitation);
    if (died && assists.undo)
        add_button(view, ui, COMMAND_UNDO, "Undo");
    add_button(view, ui, COMMAND_MENU, "Menu");
}

/* The mode's own buttons, but for those that belong to a run. */
static void add_challenge_buttons(struct view *view, struct ui *ui, const struct controls *playing)
{
    for (size_t i = 0; i < BUTTONS_MAX && playing->buttons[i].label != NULL; i++) {
        const enum command command = playing->buttons[i].command;

        if (command != COMMAND_MENU)
            add_button(view, ui, command, playing->buttons[i].label);
    }
}

static void note_wait_price(struct label_cache *labels, uint32_t price)
{
    struct text label = text_in(labels->wait_button, sizeof labels->wait_button);

    if (price != labels->wait_price)
        labels->hinted = NULL;
    labels->wait_price = price;
    if (price > 0)
        text_add(&label, "Wait $%" PRIu32, price);
}

void controls_fill(struct view_buffer *buffer, struct ui *ui, struct assists assists)
{
    struct view *view = &buffer->view;
    const struct controls *controls = controls_for(view);
    const struct mode_controls *mode = by_mode[view->game->setup.mode];

    note_wait_price(&ui->labels, mode->wait_price != NULL ? mode->wait_price(view->game) : 0);
    fill_hints(view, ui, controls);
    for (size_t i = 0; i < BUTTONS_MAX && controls->buttons[i].label != NULL; i++)
        add_button(view, ui, controls->buttons[i].command, controls->buttons[i].label);
    if (view->focus == FOCUS_PLAY && view->challenge != NULL)
        add_challenge_buttons(view, ui, mode->in_play(view->game));
    if (view->focus == FOCUS_ENDED)
        add_ending_buttons(view, ui, assists);
    if (view->focus == FOCUS_PLAY && assists.undo)
        add_button(view, ui, COMMAND_UNDO, "Undo");
    if (view->focus == FOCUS_PLAY && assists.hint)
        add_button(view, ui, COMMAND_HINT, "Hint");
    if (view->caption == NULL && ui->medium.has_keys && !ui->has_panel && view->challenge == NULL &&
        view->focus == FOCUS_PLAY && mode->primer != NULL && mode->needs_primer(view->game))
        controls_expand(builder_write(&buffer->builder, &view->caption), ui, mode->primer);
}
