/* Watching a recording, a live game or a line. */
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

struct screen_context;

/* Both say why when they return NULL. The second borrows the recording, from a review. */
struct activity *replay_open(struct screen_context *context, const struct replay_source *source);
struct activity *replay_of(struct screen_context *context, const struct timeline *timeline,
                           const char *title, uint32_t position);

#endif
