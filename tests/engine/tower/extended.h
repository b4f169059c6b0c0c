/* A ruleset that is rules 1 and one more of everything, made by the recipes of the design page. */
#ifndef TESTS_ENGINE_TOWER_EXTENDED_H
#define TESTS_ENGINE_TOWER_EXTENDED_H

#include "engine/tower/rules.h"

/* The new content takes the last places that there are, to show that all the room can be used. */
enum {
    KIND_TOAD = ENEMY_KINDS_MAX - 1,
    KIND_GIANT = ENEMY_KINDS_MAX - 2,
    LAST_RELIC = RELICS_MAX - 1,     /* each dash in a fight heals 1 HP */
    LAST_UPGRADE = UPGRADES_MAX - 1, /* the dash goes a tile further */
};

struct tower_rules extended_rules(void);

#endif
