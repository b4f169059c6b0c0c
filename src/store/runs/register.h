/* Who the player is, and what the profile and the list of seeds know of their runs. */
#ifndef STORE_RUNS_REGISTER_H
#define STORE_RUNS_REGISTER_H

#include <stdbool.h>
#include <stdint.h>

#include "store/recording/header.h"
#include "store/store.h"

struct setup daily_setup(enum mode mode, int64_t now);

/* The id in the store or the profile, or else the one in the player's own runs, or else 0. */
uint64_t find_player_id(const struct store *store);

/*
 * Gives a new run its number, the player's id and its true origin, even when this fails. It can
 * then be tried again with register_run_again.
 */
bool register_run(struct store *store, struct header *header);
bool register_run_again(const struct store *store, const struct header *header);

/* Spends the first try at a seed, so call it only once the run is in a file. */
bool register_seed(const struct store *store, const struct setup *setup);

#endif
