/* The config file, read into the settings and then changed as the settings screen changes it. */
#include "fuzz/target.h"

#include <string.h>

#include "settings/preferences.h"
#include "store/config.h"

static void mix(uint64_t *hash, const char *text)
{
    do
        *hash = *hash * 31 + (uint8_t)*text;
    while (*text++ != '\0');
}

static void hash_unless_theme(void *hash, const struct config_line *line)
{
    struct text problem = TEXT_OF_SIZE(PROBLEM_BYTES);
    struct settings probe = {0};

    if (settings_assign(&probe, line->key, "high-contrast", &problem))
        return;
    mix(hash, line->key);
    mix(hash, line->value != NULL ? line->value : "");
}

static void load(struct preferences *preferences, const char *path)
{
    const struct settings *const settings = &preferences->settings;

    preferences_load(preferences, path);
    for (uint32_t i = 0; i < preferences->problem_count && i < PROBLEMS_MAX; i++)
        require(preferences->problems[i][0] != '\0' && is_harmless(preferences->problems[i]));
    for (size_t i = 0; i < setting_count; i++)
        require(setting_get(settings, &setting_table[i]) < setting_value_count(&setting_table[i]));
    for (size_t i = 0; i < COMMAND_COUNT; i++)
        require(settings->keymap.bindings[i].count <= KEYS_PER_COMMAND);
}

void fuzz_config(const uint8_t *bytes, size_t length)
{
    const char *const path = file_of(bytes, length);
    const struct setting_row *const theme = &setting_table[0];
    struct preferences preferences;
    uint64_t others_before = 0, others_after = 0;
    struct fault fault;

    load(&preferences, path);
    if (!config_each(path, hash_unless_theme, &others_before, &fault))
        return;

    /* The change lasts, and no other line's meaning changes with it. */
    require(strcmp(theme->name, "theme") == 0);
    preferences.settings.theme = THEME_HIGH_CONTRAST;
    require(preferences_save_setting(&preferences.settings, theme, path, &fault));
    load(&preferences, path);
    require(preferences.settings.theme == THEME_HIGH_CONTRAST);
    require(config_each(path, hash_unless_theme, &others_after, &fault));
    require(others_after == others_before);
}
