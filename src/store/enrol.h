/* Enters a new run in the player's profile. */
#ifndef STORE_ENROL_H
#define STORE_ENROL_H

#include "store/fault.h"
#include "store/header.h"

struct setup enrol_daily_setup(enum mode mode, int64_t now);

/*
 * A header with no number gets one, the player's id and the origin that it has earned, even when
 * this fails. It can then be tried again with the same header.
 */
bool enrol_run(const struct store *store, struct header *header, struct fault *fault);

#endif
