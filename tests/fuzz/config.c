/* The config file, read into the settings and then changed as the settings screen changes it. */
#include "fuzz/target.h"

#include <string.h>

#include "app/settings.h"
#include "store/config.h"

enum {
    PROBLEM_BYTES = 1024,
};

struct reading {
    struct settings settings;
    uint64_t other_lines; /* a hash of all but the theme's */
};

static void mix(uint64_t *hash, const char *text)
{
    do
        *hash = *hash * 31 + (uint8_t)*text;
    while (*text++ != '\0');
}

static void take_line(void *context, const struct config_line *line)
{
    struct reading *const reading = context;
    struct text problem = TEXT_OF_SIZE(PROBLEM_BYTES);

    if (line->value == NULL)
        return;
    if (!settings_assign(&reading->settings, line->key, line->value, &problem))
        require(problem.length > 0 && is_harmless(problem.bytes));
    if (strcmp(line->key, "theme") != 0) {
        mix(&reading->other_lines, line->key);
        mix(&reading->other_lines, line->value);
    }
}

static bool read_file(const char *path, struct reading *reading)
{
    struct fault fault;

    reading->other_lines = 0;
    settings_reset(&reading->settings);
    if (config_each(path, take_line, reading, &fault))
        return true;
    require(fault.reason[0] != '\0' && is_harmless(fault.message));
    return false;
}

static void check_ranges(const struct settings *settings)
{
    for (size_t i = 0; i < setting_count; i++)
        require(setting_get(settings, &setting_table[i]) < setting_value_count(&setting_table[i]));
    for (size_t i = 0; i < COMMAND_COUNT; i++)
        require(settings->keymap.bindings[i].count <= KEYS_PER_COMMAND);
}

void fuzz_config(const uint8_t *bytes, size_t length)
{
    const char *const path = file_of(bytes, length);
    struct reading before, after;
    struct fault fault;

    if (!read_file(path, &before))
        return;
    check_ranges(&before.settings);
    require(config_set(path, "theme", "high-contrast", &fault));
    require(read_file(path, &after));
    require(after.settings.theme == THEME_HIGH_CONTRAST);
    require(after.other_lines == before.other_lines);
}
