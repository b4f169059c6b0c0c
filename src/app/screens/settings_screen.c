/* The settings. Each change takes effect at once, and is written to the config file. */
#include "app/screens/screens.h"

enum {
    ROW_KEYS = -2,
    ROW_PROBLEMS = -3,
};

static void fill_problems(struct screen_context *context, struct panel_builder *builder)
{
    const struct preferences *preferences = context->preferences;

    builder->panel.title = "Faults in the config file";
    if (!context->env->remote)
        builder->panel.text = builder_escape(builder, context->env->store.config);
    for (uint32_t i = 0; i < preferences->problem_count; i++)
        builder_text(builder, preferences->problems[i]);
}

static const struct screen problems_screen = {.name = "config-faults", .fill = fill_problems};

static void fill(struct screen_context *context, struct panel_builder *builder)
{
    builder->panel.title = "Settings";
    builder->panel.footer =
        (struct footer){builder_print(builder, "%s change", ui_key(context->ui, COMMAND_CHOOSE)),
                        builder_print(builder, "%s back", ui_key(context->ui, COMMAND_MENU))};
    if (context->preferences->problem_count > 0) {
        struct row *faults = builder_choice(builder, ROW_PROBLEMS, "Config faults", "…");

        faults->tone = TONE_BAD;
        faults->detail = "The lines of the config file that were not understood.";
    }
    for (size_t i = 0; i < setting_count; i++) {
        const struct setting_row *row = &setting_table[i];

        if (row->group != NULL)
            builder_heading(builder, row->group);
        builder_choice(builder, (int32_t)i, row->label,
                       row->values[setting_get(&context->preferences->settings, row)])
            ->detail = row->help;
        if (row->offset == offsetof(struct settings, touch))
            builder_choice(builder, ROW_KEYS, "Keys", "…")->detail =
                "Rebind any key by pressing it.";
    }
}

static void adjust(struct screen_context *context, int32_t id, int32_t step)
{
    struct fault fault;

    if (id < 0)
        return;

    const struct setting_row *row = &setting_table[id];
    const int32_t count = setting_value_count(row);

    if (row->offset == offsetof(struct settings, ascii) && !text_locale_is_utf8()) {
        ui_refuse(context->ui, "The locale is not UTF-8, so only ASCII can be shown");
        return;
    }
    setting_put(
        &context->preferences->settings, row,
        (uint8_t)((setting_get(&context->preferences->settings, row) + step + count) % count));
    if (!preferences_save_setting(&context->preferences->settings, row, context->env->store.config,
                                  &fault))
        ui_refuse(context->ui, "Changed for now, but not saved: %s", fault.reason);
}

static void choose(struct screen_context *context, int32_t id)
{
    if (id < 0)
        screen_open(context, id == ROW_KEYS ? &keys_screen : &problems_screen, NULL);
    else
        adjust(context, id, 1);
}

/* Assists wait until now, so that turning one on and off again does not mark the run. */
static void close_settings(struct screen_context *context)
{
    context->request = (struct screen_request){.kind = REQUEST_ASSISTS};
}

const struct screen settings_screen = {
    .name = "settings",
    .close = close_settings,
    .fill = fill,
    .choose = choose,
    .adjust = adjust,
};
