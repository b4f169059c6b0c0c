/* The command line of shufflecrypt. */
#ifndef CMD_GAME_CHOICES_H
#define CMD_GAME_CHOICES_H

#include "app/opening.h"
#include "util/options.h"

enum errand {
    ERRAND_PLAY,
    ERRAND_SCORES,
    ERRAND_DUMP,
    ERRAND_EXPORT,
};

enum {
    OVERRIDES_MAX = 64,
};

struct choices {
    enum errand errand;
    const char *purpose; /* the option that excludes the others of its kind, or NULL */
    struct opening opening;
    bool has_kit_or_rung;
    uint32_t override_count;
    const char *overrides[OVERRIDES_MAX]; /* KEY=VALUE, each known to be right */
};

enum options_result choices_read(struct choices *choices, int argc, char **argv);

void choices_override(const struct choices *choices, struct settings *settings);

#endif
