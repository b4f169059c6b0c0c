/* Rebinding keys by pressing them. */
#include "app/screens/screens.h"
#include "app/state.h"

enum {
    ROW_RESET = COMMAND_COUNT,
};

static void save(struct sitting *sitting, const struct keymap *before)
{
    struct fault fault;

    controls_forget(sitting);
    if (!preferences_save_keys(&sitting->settings->keymap, before, sitting->venue->store.config,
                               &fault))
        screen_refuse(sitting, "Changed for now, but not saved: %s", fault.reason);
}

static const char *keys_of(const struct sitting *sitting, struct sheet *sheet, enum command command)
{
    struct text keys = sheet_begin(sheet);

    keymap_say_keys(&keys, &sitting->settings->keymap, command);
    return sheet_end(sheet, &keys);
}

static void open_capture(struct sitting *sitting, void *state, const void *argument)
{
    (void)sitting;
    *(enum command *)state = *(const enum command *)argument;
}

static void fill_capture(struct sitting *sitting, void *state, struct sheet *sheet)
{
    const enum command command = *(const enum command *)state;

    sheet_panel(sheet)->title = command_table[command].help;
    sheet_panel(sheet)->text =
        sheet_print(sheet, "Press a key to add it, or one of these to remove it: %s",
                    keys_of(sitting, sheet, command));
}

static void tell_losers(struct sitting *sitting, const struct keymap *before, enum command winner,
                        keycode key)
{
    for (enum command command = 0; command < COMMAND_COUNT; command++)
        if (command != winner && keymap_binds(before, command, key) &&
            !keymap_binds(&sitting->settings->keymap, command, key))
            screen_refuse(sitting, "That key was taken from: %s", command_table[command].help);
}

/* With no key to choose, nobody could come back here to mend it. */
static bool would_lock_lists(enum command command, keycode key)
{
    return key == KEYCODE_ENTER && command != COMMAND_CHOOSE &&
           (command_table[command].scopes & SCOPE_PANEL) != 0;
}

static void capture(struct sitting *sitting, void *state, keycode key)
{
    const enum command command = *(const enum command *)state;
    struct keymap *keymap = &sitting->settings->keymap;
    const struct keymap before = *keymap;
    struct text problem = TEXT_OF_SIZE(PROBLEM_BYTES);

    if (!keymap_can_bind(command, key, &problem)) {
        screen_refuse(sitting, "%s", problem.bytes);
        return;
    }
    if (would_lock_lists(command, key)) {
        screen_refuse(sitting, "Lists need Enter to choose: press another key");
        return;
    }
    if (keymap_binds(keymap, command, key))
        keymap_unbind(keymap, command, key);
    else
        keymap_bind(keymap, command, key);
    screen_close(sitting);
    tell_losers(sitting, &before, command, key);
    save(sitting, &before);
}

static const struct screen capture_screen = {
    .name = "press-a-key",
    .state_size = sizeof(enum command),
    .open = open_capture,
    .fill = fill_capture,
    .capture = capture,
};

static void fill(struct sitting *sitting, void *state, struct sheet *sheet)
{
    (void)state;
    sheet_panel(sheet)->title = "Keys";
    for (enum command command = 0; command < COMMAND_COUNT; command++) {
        struct row *row = sheet_choice(sheet, (int32_t)command, command_table[command].name,
                                       keys_of(sitting, sheet, command));

        row->detail = command_table[command].help;
        row->tone = sitting->settings->keymap.bindings[command].count > 0 ? TONE_PLAIN : TONE_BAD;
    }
    sheet_choice(sheet, ROW_RESET, "Reset all", NULL)->detail = "Back to the default keys";
}

static void choose(struct sitting *sitting, void *state, int32_t id)
{
    const struct keymap before = sitting->settings->keymap;
    const enum command command = (enum command)id;

    (void)state;
    if (id != ROW_RESET) {
        screen_open(sitting, &capture_screen, &command);
        return;
    }
    keymap_reset(&sitting->settings->keymap);
    save(sitting, &before);
}

const struct screen keys_screen = {.name = "keys", .fill = fill, .choose = choose};
