/* The checks of how floors and rooms are generated. */
#ifndef CMD_SIM_AUDIT_CHECK_H
#define CMD_SIM_AUDIT_CHECK_H

#include <stdbool.h>
#include <stdint.h>

#include "engine/crypt/search.h"
#include "engine/grid.h"
#include "engine/tower/dealer/deal.h"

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
    VIOLATION_WALLS,
    VIOLATION_CAST,
    VIOLATION_TERRAIN,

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

struct violation_row {
    const char *key; /* as in JSON: "cut-off" */
    const char *words;
};

extern const struct violation_row violations[VIOLATION_COUNT];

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

/* crypt/check.c: the crypt's generation rules. */

/* The rules that a freshly dealt floor and its proof break. */
violation_set crypt_check(const struct crypt *floor, const struct crypt_line *proof);

/* crypt/check_bands.c: those of a floor that was dealt a second time. */

/* `map` has the floor's walls, with all but its terrain claimed. */
violation_set crypt_check_band(const struct crypt *floor, struct tile_map *map);

/* Give it a seed's floors in order from the first, with `met` starting at 0. */
violation_set crypt_check_debut(const struct crypt *floor, uint32_t *met);

/* A bit for each kind on the floor: the wraiths' by index, then the terrains'. None for common. */
uint32_t crypt_kinds_present(const struct crypt *floor);

/* tower/check.c: the tower's generation rules. */

/* What the rules that span rooms need to remember. Start each tower with all zero. */
struct audit_trail {
    bool room_used[UINT8_MAX + 1];
    bool healing_offered[TOWER_SUMMIT + 1];
    uint32_t kinds_met;                 /* whichever doors were taken */
    uint32_t kinds_here;                /* in every room at this position so far */
    struct plan signs[TOWER_DOORS_MAX]; /* what the doors into this position showed */
    struct plan next_signs[TOWER_DOORS_MAX];
};

/* The rules that a freshly dealt room breaks. Give it a tower's rooms in order, door by door. */
violation_set tower_check(const struct tower *room, const struct tower_dealing *dealing,
                          struct audit_trail *trail);

#endif
