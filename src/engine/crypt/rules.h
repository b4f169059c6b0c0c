/* The crypt's numbers. A released ruleset never changes: a new one is added after it. */
#ifndef ENGINE_CRYPT_RULES_H
#define ENGINE_CRYPT_RULES_H

#include <stdint.h>

enum {
    CRYPT_LATEST_RULES = 1,
};

struct crypt_rules {
    uint8_t hp;
    uint8_t gold_per_pile;
    uint8_t daily_floors; /* the daily is scored on passing this floor */

    uint8_t chase_distance;
    uint8_t wander_percent;

    uint8_t first_wraiths_least, first_wraiths_most;
    uint8_t later_wraiths; /* on floor 2; one more for every second floor */
    uint8_t wraith_clearance;
    uint8_t first_gate_distance, later_gate_distance;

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
