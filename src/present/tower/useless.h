/* Warns of an offer that would do nothing for this player. */
#ifndef PRESENT_TOWER_USELESS_H
#define PRESENT_TOWER_USELESS_H

#include "engine/tower/tower.h"

/* For an upgrade or a relic: a reason such as "you have no full slam", or NULL if it is of use. */
const char *tower_why_useless(const struct tower *tower, struct gift gift);

#endif
