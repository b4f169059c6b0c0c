/* Runs that were left while they could not be saved. They stay in memory until they can be. */
#ifndef APP_RUNS_BACKLOG_H
#define APP_RUNS_BACKLOG_H

#include "store/runs/run.h"

enum {
    BACKLOG_MAX = 16,
};

struct backlog {
    size_t count;
    struct run *runs[BACKLOG_MAX]; /* the oldest first */
    struct fault lost;             /* why a run was closed unsaved, if any was */
};

/* Closes a run, or keeps it if it is behind. When there are too many, the oldest is lost. */
void backlog_release(struct backlog *backlog, struct run *run);

/* Gives back the run with this name, or NULL. */
struct run *backlog_reclaim(struct backlog *backlog, const char *name);

/* Closes each run that can be saved now. */
void backlog_retry(struct backlog *backlog);

/* The last try. */
void backlog_close(struct backlog *backlog);

#endif
