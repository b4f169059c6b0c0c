/* Watching a recording, a live game or a line. */
#ifndef APP_REPLAY_H
#define APP_REPLAY_H

#include "app/activity.h"
#include "app/environment.h"
#include "view/playback.h"

struct replay_source {
    const char *path;
    const char *title;  /* copied; NULL to say whose run it is */
    const char *player; /* or NULL for the name in the recording */
    bool live;          /* start at the end and follow the file as it grows; no taking over */
    /* Or NULL. Asked before each look at a live file: NULL to go on, or why watching ends. */
    const char *(*refuse)(struct environment *env);
};

struct screen_context;

/* Both work as screen_show does. The second borrows the recording, from a review. */
void screen_show_replay(struct screen_context *context, const struct replay_source *source);
void screen_show_timeline(struct screen_context *context, const struct timeline *timeline,
                          const char *title, uint32_t position);

/* For the commands that a replay leaves to the session: the review and the way out. */
const struct recording *replay_recording(const struct activity *activity);

#endif
