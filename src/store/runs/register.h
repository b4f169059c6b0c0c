/* Enters a new run in the player's profile and list of seeds. */
#ifndef STORE_RUNS_REGISTER_H
#define STORE_RUNS_REGISTER_H

#include <stdbool.h>
#include <stdint.h>

#include "store/recording/header.h"
#include "store/store.h"

struct setup daily_setup(enum mode mode, int64_t now);

/*
 * A header with no number is given a number, the player's id and its true origin, even when this
 * fails. It can then be tried again with the same header.
 */
bool register_run(const struct store *store, struct header *header);

#endif
