/* What the checks of both modes share. */
#ifndef CMD_SIM_AUDIT_CHECK_H
#define CMD_SIM_AUDIT_CHECK_H

#include <stdbool.h>
#include <stdint.h>

#include "engine/grid.h"

/* violation.c: the generation rules that a floor or room can break. */

enum violation {
    VIOLATION_BORDER,
    VIOLATION_START,
    VIOLATION_OVERLAP,
    VIOLATION_CUT_OFF,
    VIOLATION_CLEARANCE,
    VIOLATION_PROOF,
    VIOLATION_PLAY_DEPENDENT,
    VIOLATION_ATTEMPTS,

    VIOLATION_START_ROOM,
    VIOLATION_OPENNESS,
    VIOLATION_GATE,
    VIOLATION_WRAITH_COUNT,
    VIOLATION_ITEMS,
    VIOLATION_BEYOND_GATE,
    VIOLATION_PAR,

    VIOLATION_ORDER,
    VIOLATION_DOORS,
    VIOLATION_DOOR_SIGN,
    VIOLATION_STAKES,
    VIOLATION_REWARD,
    VIOLATION_HEALING,
    VIOLATION_BUDGET,
    VIOLATION_ROSTER,
    VIOLATION_INTRODUCTION,
    VIOLATION_TOO_EARLY,
    VIOLATION_REPEAT,
    VIOLATION_PATTERNS,

    VIOLATION_COUNT,
};

/* Sets of violations have the bit 1 << violation. */
typedef uint32_t violation_set;

_Static_assert(VIOLATION_COUNT <= 32, "a set fits in 32 bits");

/* The empty set if the rule holds. */
static inline violation_set violation_unless(bool holds, enum violation violation)
{
    return holds ? 0 : UINT32_C(1) << violation;
}

/* As in JSON: "cut-off". */
const char *violation_key(enum violation violation);
const char *violation_words(enum violation violation);

/* tile_map.c: the audit's own grid. It does not search with the engine's code, whose faults it must
 * find. */

struct tile_map {
    bool open[GRID_HEIGHT][GRID_WIDTH];
    bool claimed[GRID_HEIGHT][GRID_WIDTH];
    int16_t steps[GRID_HEIGHT][GRID_WIDTH]; /* after tile_map_walk; -1 where it did not get */
    uint32_t area;
};

void tile_map_from(struct tile_map *map, const struct tile_set *open);
bool tile_map_has_border(const struct tile_map *map);

/* Fails for a tile that is not open, or that was claimed before. */
bool tile_map_claim(struct tile_map *map, struct point at);

/* Walks out from a tile, but not on from `dead_end`. Gives the number of tiles reached. */
uint32_t tile_map_walk(struct tile_map *map, struct point from, struct point dead_end);

/* After tile_map_walk: -1 for any point that was not reached. */
int32_t tile_map_steps(const struct tile_map *map, struct point at);

#endif
