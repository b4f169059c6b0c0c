/* Lines that teach a new player each action, at the moment when it is useful. */
#ifndef PRESENT_TOWER_LESSONS_H
#define PRESENT_TOWER_LESSONS_H

#include <stdbool.h>
#include <stdint.h>

#include "engine/tower/tower.h"
#include "util/text.h"

/* What the player presses or types for each: "F", "Space", "Enter". */
struct tower_keys {
    const char *dash, *charge, *slam, *wait, *take, *look, *travel;
};

/*
 * Adds the most pressing lesson that fits this moment and is not in `taught`, and notes it there.
 * Start `taught` at 0, and call this once after each action.
 * A lesson's id is its bit in `taught`, and the lowest is the most pressing. Profiles store the
 * ids, so they never change.
 */
bool tower_add_lesson(struct text *text, const struct tower *tower, const struct tower_keys *keys,
                      uint32_t *taught);

#endif
