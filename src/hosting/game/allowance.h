/* Holds a game to its player's share of the host's disk. */
#ifndef HOSTING_GAME_ALLOWANCE_H
#define HOSTING_GAME_ALLOWANCE_H

#include <stdbool.h>

#include "hosting/players/launch_env.h"
#include "util/text.h"

/* Whether a new run may start. If not, says why. */
bool allowance_remains(const struct launch_env *launch, struct text *why);

/* From now on, writes fail once this recording has outgrown what is left, and a little grace. */
void allowance_confine(const struct launch_env *launch, const char *recording);

/* The limit is on the size of any file, so it is lifted around writes to the shared board. */
uint64_t allowance_lift(void);
void allowance_restore(uint64_t lifted);

#endif
