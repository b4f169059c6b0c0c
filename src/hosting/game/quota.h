/* Holds a game to its player's share of the host's disk. */
#ifndef HOSTING_GAME_QUOTA_H
#define HOSTING_GAME_QUOTA_H

#include <stdbool.h>

#include "hosting/players/launch_env.h"
#include "util/text.h"

/* Whether a new run may start. If not, says why. */
bool quota_allows_run(const struct launch_env *launch, struct text *why);

/* From now on, writes fail once this recording has used up what is left of the quota. */
void quota_enforce(const struct launch_env *launch, const char *recording);

/* The limit is on the size of any file, so it is lifted around writes to the shared board. */
uint64_t quota_lift(void);
void quota_restore(uint64_t lifted);

#endif
