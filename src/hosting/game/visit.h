/* One connection to a host: what the hooks and screens of this folder share. */
#ifndef HOSTING_GAME_VISIT_H
#define HOSTING_GAME_VISIT_H

#include <stdbool.h>
#include <stdint.h>

#include "app/panels/screen.h"
#include "hosting/folder/live.h"
#include "hosting/players/launch_env.h"

enum {
    VISIT_WORDS_BYTES = 256,
};

struct visit {
    struct launch_env launch;
    struct host_path board;
    char command[VISIT_WORDS_BYTES];
    char idle_farewell[VISIT_WORDS_BYTES];
    char refusal[VISIT_WORDS_BYTES]; /* the latest that a hook gave */
    char run[RUN_NAME_BYTES];        /* the one being played, or empty */
    uint32_t renames;
    struct live_game watched;
};

static inline struct visit *visit_of(struct session *session)
{
    return session_environment(session)->context;
}

/* Shows or hides the visit's run, as the player has chosen. */
void visit_update_live(const struct visit *visit);

/* NULL, or why this player may not see that run yet. */
const char *visit_withholds(const struct environment *env, const struct header *run);

extern const struct screen first_name_screen;
extern const struct screen name_screen;
extern const struct screen audience_screen;
extern const struct screen watch_screen;

#endif
