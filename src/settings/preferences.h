/* The settings as the config file has them, with what was wrong in it. */
#ifndef SETTINGS_PREFERENCES_H
#define SETTINGS_PREFERENCES_H

#include "settings/settings.h"
#include "store/fault.h"

enum {
    PROBLEMS_MAX = 10,
    PROBLEM_BYTES = 192,
};

struct preferences {
    struct settings settings;
    uint32_t problem_count;
    char problems[PROBLEMS_MAX][PROBLEM_BYTES]; /* "line 3: …", escaped; later ones are dropped */
};

/* What cannot be understood keeps its default. `path` may be empty. */
void preferences_load(struct preferences *preferences, const char *path);

/* Each writes what changed to the config file, and leaves its other lines alone. */
bool preferences_save_setting(const struct settings *settings, const struct setting_row *row,
                              const char *path, struct fault *fault);
bool preferences_save_keys(const struct keymap *keymap, const struct keymap *before,
                           const char *path, struct fault *fault);

#endif
