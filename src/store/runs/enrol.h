/* Enters a new run in the player's profile and list of seeds. */
#ifndef STORE_RUNS_ENROL_H
#define STORE_RUNS_ENROL_H

#include <stdbool.h>
#include <stdint.h>

#include "store/recording/header.h"
#include "store/store.h"

struct setup enrol_daily_setup(enum mode mode, int64_t now);

/*
 * A header with no number gets one, the player's id and the origin that it has earned, even when
 * this fails. It can then be tried again with the same header.
 */
bool enrol_run(const struct store *store, struct header *header);

#endif
