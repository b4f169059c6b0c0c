/* Opening and closing a session. */
#ifndef APP_OPENING_H
#define APP_OPENING_H

#include "app/environment.h"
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

/*
 * NULL on failure, with the reason in `problem`. The environment and preferences must outlast it.
 * With the setting `plain` it is line by line: it names commands instead of keys, tells every
 * detail, and begins replays paused.
 */
struct session *session_open(struct environment *env, struct preferences *preferences,
                             const struct opening *opening, int64_t now, struct text *problem);

/* Saves and frees, and gives the lines to part with. Fails when a run could not be saved. */
bool session_close(struct session *session, struct text *parting, struct text *problem);

#endif
