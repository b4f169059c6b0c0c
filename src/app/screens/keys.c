/* Rebinding keys by pressing them. */
#include "app/screens/screens.h"

enum {
    ROW_RESET = COMMAND_COUNT,
};

static void save(struct screen_context *context, const struct keymap *before)
{
    struct fault fault;

    context->ui->labels = (struct label_cache){0};
    if (!preferences_save_keys(&context->preferences->settings.keymap, before,
                               context->env->store.config, &fault))
        ui_refuse(context->ui, "Changed for now, but not saved: %s", fault.reason);
}

static void fill_capture(struct screen_context *context, struct panel_builder *builder)
{
    const enum command command = *(const enum command *)context->state;
    struct text *text = builder_write(builder, &builder->panel.text);

    builder->panel.title = command_table[command].help;
    text_add(text, "Press a key to add it, or one of these to remove it: ");
    keymap_say_keys(text, &context->ui->settings->keymap, command);
}

static void tell_of_taken_key(struct screen_context *context, const struct keymap *before,
                              enum command winner, keycode key)
{
    for (enum command command = 0; command < COMMAND_COUNT; command++)
        if (command != winner && keymap_binds(before, command, key) &&
            !keymap_binds(&context->preferences->settings.keymap, command, key))
            ui_refuse(context->ui, "That key was taken from: %s", command_table[command].help);
}

/* If Enter no longer chose a row, nobody could come back to this screen to rebind it. */
static bool would_lock_lists(enum command command, keycode key)
{
    return key == KEYCODE_ENTER && command != COMMAND_CHOOSE &&
           (command_table[command].scopes & SCOPE_PANEL) != 0;
}

static void capture(struct screen_context *context, keycode key)
{
    const enum command command = *(const enum command *)context->state;
    struct keymap *keymap = &context->preferences->settings.keymap;
    const struct keymap before = *keymap;
    struct text problem = TEXT_OF_SIZE(PROBLEM_BYTES);

    if (!keymap_can_bind(command, key, &problem)) {
        ui_refuse(context->ui, "%s", problem.bytes);
        return;
    }
    if (would_lock_lists(command, key)) {
        ui_refuse(context->ui, "Lists need Enter to choose: press another key");
        return;
    }
    if (keymap_binds(keymap, command, key))
        keymap_unbind(keymap, command, key);
    else
        keymap_bind(keymap, command, key);
    screen_close(context);
    tell_of_taken_key(context, &before, command, key);
    save(context, &before);
}

static const struct screen capture_screen = {
    .name = "press-a-key",
    .state_size = sizeof(enum command),
    .fill = fill_capture,
    .capture = capture,
};

static void fill(struct screen_context *context, struct panel_builder *builder)
{
    const struct keymap *keymap = &context->ui->settings->keymap;

    builder->panel.title = "Keys";
    for (enum command command = 0; command < COMMAND_COUNT; command++) {
        struct row *row =
            builder_choice(builder, (int32_t)command, command_table[command].name, "");

        keymap_say_keys(builder_write(builder, &row->cells[1]), keymap, command);
        row->detail = command_table[command].help;
        row->tone = keymap->bindings[command].count > 0 ? TONE_PLAIN : TONE_BAD;
    }
    builder_choice(builder, ROW_RESET, "Reset all", NULL)->detail = "Back to the default keys";
}

static void choose(struct screen_context *context, int32_t id)
{
    const struct keymap before = context->preferences->settings.keymap;
    const enum command command = (enum command)id;

    if (id != ROW_RESET) {
        screen_open(context, &capture_screen, &command);
        return;
    }
    keymap_reset(&context->preferences->settings.keymap);
    save(context, &before);
}

const struct screen keys_screen = {.name = "keys", .fill = fill, .choose = choose};
