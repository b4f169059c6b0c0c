/* One connection to a host: what the hooks and screens of this folder share. */
#ifndef HOSTING_GAME_HOSTED_GAME_H
#define HOSTING_GAME_HOSTED_GAME_H

#include <stdbool.h>
#include <stdint.h>

#include "app/panels/screen.h"
#include "hosting/folder/live.h"
#include "hosting/players/launch_env.h"
#include "util/text.h"

enum {
    HOSTED_MESSAGE_BYTES = 256,
};

struct hosted_game {
    struct launch_env launch;
    char command[HOSTED_MESSAGE_BYTES];
    char idle_farewell[HOSTED_MESSAGE_BYTES];
    char refusal[HOSTED_MESSAGE_BYTES]; /* the latest that a hook gave */
    char run[RUN_NAME_BYTES];           /* the one being played, or empty */
    uint32_t renames;
    struct live_game watched;
};

static inline struct hosted_game *hosted_game_of(struct screen_context *context)
{
    return context->env->context;
}

/* Offers the run to watchers or hides it, as the player has chosen. */
void hosted_game_update_live(const struct hosted_game *hosted);

/* NULL, or why this player may not see that run yet. */
const char *hosted_game_withholds(const struct environment *env, const struct header *run);

extern const struct screen first_name_screen;
extern const struct screen name_screen;
extern const struct screen audience_screen;
extern const struct screen watch_screen;
extern const struct screen prune_screen;

/* quota.c: holds a game to its player's share of the host's disk. */

/* Whether a new run may start. If not, says why, and whether it is the player's own share that is
 * full. */
bool quota_allows_run(const struct launch_env *launch, struct text *why, bool *own_is_full);

/* The size that this recording may reach. */
uint64_t quota_for_recording(const struct launch_env *launch, const char *recording);

#endif
