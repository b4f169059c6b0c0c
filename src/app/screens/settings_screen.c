/* The settings. Each change takes effect at once, and is written to the config file. */
#include "app/play/turn.h"
#include "app/screens/screens.h"
#include "app/state.h"

enum {
    ROW_KEYS = -2,
    ROW_PROBLEMS = -3,
};

static void fill_problems(struct sitting *sitting, void *state, struct sheet *sheet)
{
    const struct preferences *preferences = sitting->preferences;

    (void)state;
    sheet_panel(sheet)->title = "Faults in the config file";
    if (!sitting->venue->remote)
        sheet_panel(sheet)->text = sheet_escape(sheet, sitting->venue->store.config);
    for (uint32_t i = 0; i < preferences->problem_count; i++)
        sheet_text(sheet, preferences->problems[i]);
}

static const struct screen problems_screen = {.name = "config-faults", .fill = fill_problems};

static void fill(struct sitting *sitting, void *state, struct sheet *sheet)
{
    (void)state;
    sheet_panel(sheet)->title = "Settings";
    sheet_panel(sheet)->footer =
        sheet_print(sheet, "%s change · %s back", controls_key(sitting, COMMAND_CHOOSE),
                    controls_key(sitting, COMMAND_MENU));
    if (sitting->preferences->problem_count > 0) {
        struct row *faults = sheet_choice(sheet, ROW_PROBLEMS, "Config faults", "…");

        faults->tone = TONE_BAD;
        faults->detail = "The lines of the config file that were not understood.";
    }
    for (size_t i = 0; i < setting_count; i++) {
        const struct setting_row *row = &setting_table[i];

        if (row->group != NULL)
            sheet_heading(sheet, row->group);
        sheet_choice(sheet, (int32_t)i, row->label,
                     row->values[setting_get(sitting->settings, row)])
            ->detail = row->help;
        if (row->offset == offsetof(struct settings, touch))
            sheet_choice(sheet, ROW_KEYS, "Keys", "…")->detail = "Rebind any key by pressing it.";
    }
}

static void adjust(struct sitting *sitting, void *state, int32_t id, int32_t step)
{
    struct fault fault;

    (void)state;
    if (id < 0)
        return;

    const struct setting_row *row = &setting_table[id];
    const int32_t count = setting_value_count(row);

    if (row->offset == offsetof(struct settings, ascii) && !text_locale_is_utf8()) {
        screen_refuse(sitting, "The locale is not UTF-8, so only ASCII can be shown");
        return;
    }
    setting_put(sitting->settings, row,
                (uint8_t)((setting_get(sitting->settings, row) + step + count) % count));
    if (!preferences_save_setting(sitting->settings, row, sitting->venue->store.config, &fault))
        screen_refuse(sitting, "Changed for now, but not saved: %s", fault.reason);
}

static void choose(struct sitting *sitting, void *state, int32_t id)
{
    if (id < 0)
        screen_open(sitting, id == ROW_KEYS ? &keys_screen : &problems_screen, NULL);
    else
        adjust(sitting, state, id, 1);
}

/* Assists wait until now, so that turning one on and off again does not mark the run. */
static void close_settings(struct sitting *sitting, void *state)
{
    (void)state;
    turn_set_assists(sitting);
}

const struct screen settings_screen = {
    .name = "settings",
    .close = close_settings,
    .fill = fill,
    .choose = choose,
    .adjust = adjust,
};
