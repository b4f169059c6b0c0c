/* Rebinding keys by pressing them. */
#include "app/screens/screens.h"
#include "app/state.h"

enum {
    ROW_RESET = COMMAND_COUNT,
};

static void save(struct session *session, const struct keymap *before)
{
    struct fault fault;

    controls_forget(session);
    if (!preferences_save_keys(&session->settings->keymap, before, session->env->store.config,
                               &fault))
        screen_refuse(session, "Changed for now, but not saved: %s", fault.reason);
}

static const char *keys_of(const struct session *session, struct panel_builder *builder,
                           enum command command)
{
    struct text keys = builder_begin(builder);

    keymap_say_keys(&keys, &session->settings->keymap, command);
    return builder_end(builder, &keys);
}

static void open_capture(struct session *session, void *state, const void *argument)
{
    (void)session;
    *(enum command *)state = *(const enum command *)argument;
}

static void fill_capture(struct session *session, void *state, struct panel_builder *builder)
{
    const enum command command = *(const enum command *)state;

    builder_panel(builder)->title = command_table[command].help;
    builder_panel(builder)->text =
        builder_print(builder, "Press a key to add it, or one of these to remove it: %s",
                      keys_of(session, builder, command));
}

static void tell_losers(struct session *session, const struct keymap *before, enum command winner,
                        keycode key)
{
    for (enum command command = 0; command < COMMAND_COUNT; command++)
        if (command != winner && keymap_binds(before, command, key) &&
            !keymap_binds(&session->settings->keymap, command, key))
            screen_refuse(session, "That key was taken from: %s", command_table[command].help);
}

/* With no key to choose, nobody could come back here to mend it. */
static bool would_lock_lists(enum command command, keycode key)
{
    return key == KEYCODE_ENTER && command != COMMAND_CHOOSE &&
           (command_table[command].scopes & SCOPE_PANEL) != 0;
}

static void capture(struct session *session, void *state, keycode key)
{
    const enum command command = *(const enum command *)state;
    struct keymap *keymap = &session->settings->keymap;
    const struct keymap before = *keymap;
    struct text problem = TEXT_OF_SIZE(PROBLEM_BYTES);

    if (!keymap_can_bind(command, key, &problem)) {
        screen_refuse(session, "%s", problem.bytes);
        return;
    }
    if (would_lock_lists(command, key)) {
        screen_refuse(session, "Lists need Enter to choose: press another key");
        return;
    }
    if (keymap_binds(keymap, command, key))
        keymap_unbind(keymap, command, key);
    else
        keymap_bind(keymap, command, key);
    screen_close(session);
    tell_losers(session, &before, command, key);
    save(session, &before);
}

static const struct screen capture_screen = {
    .name = "press-a-key",
    .state_size = sizeof(enum command),
    .open = open_capture,
    .fill = fill_capture,
    .capture = capture,
};

static void fill(struct session *session, void *state, struct panel_builder *builder)
{
    (void)state;
    builder_panel(builder)->title = "Keys";
    for (enum command command = 0; command < COMMAND_COUNT; command++) {
        struct row *row = builder_choice(builder, (int32_t)command, command_table[command].name,
                                         keys_of(session, builder, command));

        row->detail = command_table[command].help;
        row->tone = session->settings->keymap.bindings[command].count > 0 ? TONE_PLAIN : TONE_BAD;
    }
    builder_choice(builder, ROW_RESET, "Reset all", NULL)->detail = "Back to the default keys";
}

static void choose(struct session *session, void *state, int32_t id)
{
    const struct keymap before = session->settings->keymap;
    const enum command command = (enum command)id;

    (void)state;
    if (id != ROW_RESET) {
        screen_open(session, &capture_screen, &command);
        return;
    }
    keymap_reset(&session->settings->keymap);
    save(session, &before);
}

const struct screen keys_screen = {.name = "keys", .fill = fill, .choose = choose};
