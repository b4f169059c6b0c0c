/* The command line of shufflecrypt. */
#ifndef CMD_GAME_ARGUMENTS_H
#define CMD_GAME_ARGUMENTS_H

#include "app/session.h"

enum {
    OVERRIDES_MAX = 64,
};

struct arguments {
    bool scores, dump, exports, share, cast;
    bool prints;         /* one of those is set, so there is no game to play */
    const char *purpose; /* the option that excludes the others of its kind, or NULL */
    struct opening opening;
    bool has_kit_or_rung, json, review;
    uint32_t run; /* the number of the run to report on, or 0 for the latest */
    uint32_t override_count;
    const char *overrides[OVERRIDES_MAX]; /* KEY=VALUE, each known to be right */
};

/* Ends the program after --help, --version or a mistake. */
void arguments_read(struct arguments *arguments, int argc, char **argv);

void arguments_override(const struct arguments *arguments, struct settings *settings);

#endif
