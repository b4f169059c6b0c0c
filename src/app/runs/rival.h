/* Another run on the same seed, to compare one with. */
#ifndef APP_RUNS_RIVAL_H
#define APP_RUNS_RIVAL_H

#include "analysis/splits.h"
#include "app/environment.h"

struct rival {
    bool found;
    char player[PLAYER_NAME_BYTES];   /* as the score has it */
    char name[4 * PLAYER_NAME_BYTES]; /* "your run 3", or a player's, safe to print */
    struct store_path path;
    struct splits splits;
};

/*
 * Looks for the player's best other run, and failing that for the best on a shared board. Returns
 * false if an index is still busy after `patience` milliseconds.
 */
bool rival_find(struct rival *rival, struct environment *env, const struct score *score,
                int64_t patience);

/* "Further than Ada · extra turns by floor: -2 +4 0" */
void rival_tell(struct text *text, const struct rival *rival, const struct splits *own);

#endif
