#include "settings/preferences.h"

#include <inttypes.h>
#include <string.h>

#include "store/config.h"
#include "util/lines.h"

enum {
    NAME_BYTES = 32,
    KEYS_BYTES = 128,
};

static void note_problem(struct preferences *preferences, const char *problem)
{
    if (preferences->problem_count < PROBLEMS_MAX) {
        struct text kept =
            text_in(preferences->problems[preferences->problem_count++], PROBLEM_BYTES);

        text_add(&kept, "%s", problem);
    }
}

static void take_line(void *context, const struct config_line *line)
{
    struct preferences *preferences = context;
    struct text problem = TEXT_OF_SIZE(PROBLEM_BYTES);

    text_add(&problem, "line %" PRIu64 ": ", line->number);
    if (line->value == NULL)
        text_add(&problem, "write it as name = value, such as theme = high-contrast");
    else if (settings_assign(&preferences->settings, line->key, line->value, &problem))
        return;
    note_problem(preferences, problem.bytes);
}

void preferences_load(struct preferences *preferences, const char *path)
{
    struct fault fault;

    preferences->problem_count = 0;
    settings_reset(&preferences->settings);
    if (path[0] != '\0' && !config_each(path, take_line, preferences, &fault)) {
        struct text problem = TEXT_OF_SIZE(PROBLEM_BYTES);

        text_add(&problem, "not read: %s", fault.reason);
        note_problem(preferences, problem.bytes);
    }
}

struct spelling {
    const char *proper;
    struct text last;
};

static void note_spelling(void *context, const struct config_line *line)
{
    struct spelling *spelling = context;

    if (line->value != NULL && settings_word_means(line->key, spelling->proper)) {
        text_clear(&spelling->last);
        text_add(&spelling->last, "%s", line->key);
    }
}

/* The line to change is the one in force, however it spells the name. */
static bool save(const char *path, const char *name, const char *value, struct fault *fault)
{
    struct spelling spelling = {name, TEXT_OF_SIZE(LINE_BYTES_MAX)};

    if (path[0] != '\0' && !config_each(path, note_spelling, &spelling, fault))
        return false;
    return config_set(path, spelling.last.length > 0 ? spelling.last.bytes : name, value, fault);
}

bool preferences_save_setting(const struct settings *settings, const struct setting_row *row,
                              const char *path, struct fault *fault)
{
    return save(path, row->name, row->values[setting_get(settings, row)], fault);
}

bool preferences_save_keys(const struct keymap *keymap, const struct keymap *before,
                           const char *path, struct fault *fault)
{
    for (enum command command = 0; command < COMMAND_COUNT; command++) {
        struct text name = TEXT_OF_SIZE(NAME_BYTES);
        struct text keys = TEXT_OF_SIZE(KEYS_BYTES);

        if (memcmp(&keymap->bindings[command], &before->bindings[command],
                   sizeof(struct binding)) == 0)
            continue;
        settings_say_key_name(&name, command);
        keymap_spell(&keys, keymap, command);
        if (!save(path, name.bytes, keys.bytes, fault))
            return false;
    }
    return true;
}
