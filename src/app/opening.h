/* Opening and closing a session. */
#ifndef APP_OPENING_H
#define APP_OPENING_H

#include "app/replay.h"
#include "app/session.h"
#include "settings/preferences.h"

/* What the command line asks for. All zero resumes the latest run, or else enters the crypt. */
struct opening {
    struct setup setup; /* 0 rules stands for the latest */
    bool has_mode, has_seed;
    bool daily, fresh, watch;
    const char *replay; /* a path, or NULL */
};

/* MODE_COUNT when any will do. */
static inline enum mode opening_mode(const struct opening *opening)
{
    return opening->has_mode ? opening->setup.mode : MODE_COUNT;
}

/* NULL on failure, with the reason in `problem`. The environment and preferences must outlast it.
 */
struct session *session_open(struct environment *env, struct preferences *preferences,
                             struct medium medium, const struct opening *opening, int64_t now,
                             struct text *problem);

/* Shows a recording in place of the run, until Esc. On failure it tells the player why. */
bool session_show(struct session *session, const struct replay_source *source);

/* Saves and frees, and gives the lines to print on leaving. Fails when a run could not be saved. */
bool session_close(struct session *session, struct text *parting, struct text *problem);

#endif
