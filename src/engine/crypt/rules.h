/* The crypt's rulesets. A released one never changes: a new one is added after it. */
#ifndef ENGINE_CRYPT_RULES_H
#define ENGINE_CRYPT_RULES_H

#include <stdint.h>

enum {
    CRYPT_LATEST_RULES = 1,
};

/* From `first_floor` on, this many of a floor's wraiths are of the class. */
struct wraith_entry {
    const struct wraith_class *class;
    uint8_t first_floor, count;
};

/* From `first_floor` on, a floor may have this many tiles of the class. */
struct terrain_entry {
    const struct terrain_class *class;
    uint8_t first_floor, tiles;
};

struct crypt_rules {
    const struct wraith_entry *wraiths; /* common_wraith fills the places that others leave */
    const struct terrain_entry *terrains;
    uint8_t wraith_kinds, terrain_kinds;

    uint8_t hp;
    uint8_t gold_per_pile;
    uint8_t daily_floors; /* the daily is scored on passing this floor */

    uint8_t chase_distance;
    uint8_t wander_percent;

    uint8_t first_wraiths_least, first_wraiths_most;
    uint8_t later_wraiths; /* on floor 2; one more for every second floor */
    uint8_t wraiths_most;
    uint8_t wraith_clearance;
    uint8_t first_gate_distance, later_gate_distance;

    uint8_t items;
    uint8_t potion_percent;
    uint8_t potion_full_floors; /* past this floor the chance falls */
    uint8_t potion_percent_fall;

    uint16_t walk_open_tiles;
    uint8_t walk_chamber_percent;
    uint8_t pattern_open_percent; /* before pockets are joined */
    uint8_t pattern_open_percent_most;

    uint8_t spare_turns;   /* how much longer than the shortest path a fair floor may take */
    uint8_t full_attempts; /* each attempt past these has one wraith fewer */
};

/* NULL when there is no such ruleset. */
const struct crypt_rules *crypt_rules_numbered(uint32_t number);

#endif
