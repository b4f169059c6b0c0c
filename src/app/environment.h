/* All that differs between a player's own machine and a host. */
#ifndef APP_ENVIRONMENT_H
#define APP_ENVIRONMENT_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#include "store/index/queries.h"
#include "store/store.h"

struct screen;
struct ui;

struct environment_entry {
    const char *label;
    const struct screen *screen;
};

/* The strings belong to whoever filled this in. Any hook may be NULL. */
struct environment {
    struct store store;
    struct index *index;        /* of that store */
    struct index *shared_index; /* the scores to show and rank by; NULL for the player's own */
    const char *command;        /* begins the line to share: "shufflecrypt", "ssh -t HOST --" */
    const char *greeting;       /* or NULL; a lasting message at the start */
    bool guest;                 /* runs are not ranked */
    bool remote;                /* paths are never shown, and the game cannot be suspended */

    int64_t idle_limit;        /* milliseconds without input before the session ends; 0 for ever */
    const char *idle_farewell; /* printed when it does */

    const struct environment_entry *entries; /* added to the menu */
    size_t entry_count;
    const struct screen *watch; /* what --watch opens; NULL where there is nothing to watch */

    void *context;

    /* NULL, or why no new run may start. It may name a screen on which that can be mended. */
    const char *(*refuse_run)(struct environment *env, const struct screen **remedy);

    /* The player's live run is now, or is no longer, the recording at this path. */
    void (*run_opened)(struct environment *env, const char *path);
    void (*run_closed)(struct environment *env);

    /* A run has been scored, but not yet ranked. Returns a screen for the session to open, or NULL.
     */
    const struct screen *(*run_scored)(struct environment *env, struct ui *ui);

    /* Writes the path of a board entry's recording and gives NULL, or says why it is withheld. */
    const char *(*find_recording)(struct environment *env, const struct score *score,
                                  struct text *path);
};

static inline struct index *environment_own_index(const struct environment *env)
{
    return env->index;
}

static inline struct index *environment_board_index(const struct environment *env)
{
    return env->shared_index != NULL ? env->shared_index : env->index;
}

/* A fault in words, with its file's name unless the player is remote. */
static inline const char *environment_fault(const struct environment *env,
                                            const struct fault *fault)
{
    return env->remote ? fault->reason : fault->message;
}

#endif
