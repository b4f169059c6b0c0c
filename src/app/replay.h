/* The controls and the clock for watching a recording, a live game or the way out. */
#ifndef APP_REPLAY_H
#define APP_REPLAY_H

#include "app/environment.h"
#include "view/playback.h"

struct replay_source {
    const char *path;
    const char *title; /* copied; NULL for "Replay" */
    bool live;         /* start at the end and follow the file as it grows; no taking over */
    /* Or NULL. Asked before each look at a live file: NULL to go on, or why watching ends. */
    const char *(*refuse)(struct environment *env);
};

struct replay;

/* Both say why when they return NULL. A way out borrows its recording, and owns `beneath`. */
struct replay *replay_open(struct ui *ui, struct environment *env,
                           const struct replay_source *source);
struct replay *replay_open_way_out(struct ui *ui, const struct recording *recording,
                                   struct replay *beneath);

/* Frees a replay, and returns the one beneath it, or NULL. */
struct replay *replay_close(struct replay *replay);

const struct playback *replay_playback(const struct replay *replay);

/* Returns the command if it is for the caller to carry out, and COMMAND_NONE otherwise. */
enum command replay_command(struct replay *replay, enum command command);

/* The step of the recording from which a player who takes over plays on. */
uint32_t replay_branch_step(const struct replay *replay);

int64_t replay_deadline(const struct replay *replay);

/* Fails, with the reason in `problem`, when a live game can no longer be followed. */
bool replay_tick(struct replay *replay, struct text *problem);

#endif
