/* The controls and the clock for watching a recording, a live game or the way out. */
#ifndef APP_REPLAY_H
#define APP_REPLAY_H

#include "app/activity.h"
#include "app/environment.h"
#include "view/playback.h"

struct replay_source {
    const char *path;
    const char *title; /* copied; NULL for "Replay" */
    bool live;         /* start at the end and follow the file as it grows; no taking over */
    /* Or NULL. Asked before each look at a live file: NULL to go on, or why watching ends. */
    const char *(*refuse)(struct environment *env);
};

/* Both say why when they return NULL. A way out borrows its recording. */
struct activity *replay_open(struct ui *ui, struct environment *env,
                             const struct replay_source *source);
struct activity *replay_open_way_out(struct ui *ui, const struct recording *recording);

/* These two are for the commands that a replay leaves to the session. */
const struct recording *replay_recording(const struct activity *activity);

/* The step of the recording from which a player who takes over plays on. */
uint32_t replay_branch_step(const struct activity *activity);

#endif
