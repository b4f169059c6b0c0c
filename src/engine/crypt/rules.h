/* The crypt's rulesets. A released one never changes: a new one is added after it. */
#ifndef ENGINE_CRYPT_RULES_H
#define ENGINE_CRYPT_RULES_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

enum {
    CRYPT_LATEST_RULES = 2,
};

struct wraith_entry {
    const struct wraith_class *class;
    uint8_t first_floor; /* the earliest on which it can make its debut */
    uint8_t count;       /* on a floor that has the kind, before the band's extra */
    uint8_t threat;      /* how much of the band's threat each one uses */
};

struct terrain_entry {
    const struct terrain_class *class;
    uint8_t first_floor; /* the earliest on which it can make its debut */
    uint8_t tiles;       /* fewer, if the floor has no room for them */
};

/* A run of floors that are dealt a second time, on the walls of the first dealing. */
struct band {
    const char *key; /* as in JSON */
    uint8_t first_floor;
    uint8_t threat;      /* common wraiths make up what the other kinds leave of it */
    uint8_t extra;       /* wraiths of each other kind, beyond its entry's count */
    uint8_t spare_turns; /* at most the ruleset's. More lets more devious floors through */
    uint8_t potion_percent;
};

/* In turns added to the shortest walk to the gate. */
struct detour {
    uint8_t least, most;
};

struct crypt_rules {
    const struct wraith_entry *wraiths; /* common_wraith is the first */
    const struct terrain_entry *terrains;
    const struct band *bands;   /* in order; the last has no end */
    const struct detour *piles; /* of gold, on a band's floor */
    uint8_t wraith_kinds, terrain_kinds, band_count, pile_count;

    uint8_t hp;
    uint8_t gold_per_pile;
    uint8_t daily_floors;       /* the daily is scored on passing this floor */
    bool daily_ranks_by_hearts; /* after floors, and then by turns over par; else as any run */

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

    /* The second dealing. */
    uint8_t debut_period; /* floors from one new thing to the next */
    uint8_t wait_price;   /* of a run's first; each wait bought adds as much again */
    uint8_t first_shrine, shrine_period, shrine_price;
    struct detour shrine_detour, potion_detour, cast_detour, terrain_detour;
    struct detour hall_detour;   /* for common wraiths in a hall, or most would never be met */
    uint8_t attempts_per_wraith; /* after each so many, one more wraith is left out */
    uint8_t second_attempts;     /* if none is fair, the first dealing stands */
};

/* NULL when there is no such ruleset. */
const struct crypt_rules *crypt_rules_numbered(uint32_t number);

/* NULL for a floor that is in no band. */
static inline const struct band *crypt_band(const struct crypt_rules *rules, uint32_t floor)
{
    for (uint32_t i = rules->band_count; i > 0; i--) {
        if (floor >= rules->bands[i - 1].first_floor)
            return &rules->bands[i - 1];
    }
    return NULL;
}

#endif
