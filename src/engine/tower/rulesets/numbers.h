/* Every number of a ruleset by name, for the manual and for trying other numbers. */
#ifndef ENGINE_TOWER_NUMBERS_H
#define ENGINE_TOWER_NUMBERS_H

#include <stdbool.h>
#include <stdint.h>

#include "engine/tower/rules.h"

struct tower_number {
    char name[48];       /* such as "bull.hp", "floor2.budget", "wake.price" or "bolt_speed" */
    int16_t *value;      /* inside the ruleset that was asked */
    int16_t least, most; /* the engine works with any value in this range */
};

/* Count `index` up from 0 until this fails. */
bool tower_number_at(struct tower_rules *rules, uint32_t index, struct tower_number *number);

bool tower_number_named(struct tower_rules *rules, const char *name, struct tower_number *number);

#endif
