/* The command line of shufflecrypt. */
#ifndef CMD_GAME_ARGUMENTS_H
#define CMD_GAME_ARGUMENTS_H

#include "app/session.h"
#include "util/options.h"

enum task {
    TASK_PLAY,
    TASK_SCORES,
    TASK_DUMP,
    TASK_EXPORT,
};

enum {
    OVERRIDES_MAX = 64,
};

struct arguments {
    enum task task;
    const char *purpose; /* the option that excludes the others of its kind, or NULL */
    struct opening opening;
    bool has_kit_or_rung;
    uint32_t override_count;
    const char *overrides[OVERRIDES_MAX]; /* KEY=VALUE, each known to be right */
};

enum options_result arguments_read(struct arguments *arguments, int argc, char **argv);

void arguments_override(const struct arguments *arguments, struct settings *settings);

#endif
