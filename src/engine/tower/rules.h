/* The tower's numbers. A released ruleset never changes: a new one is added after it. */
#ifndef ENGINE_TOWER_RULES_H
#define ENGINE_TOWER_RULES_H

#include <stdbool.h>
#include <stdint.h>

#include "engine/tower/build.h"
#include "engine/tower/enemy.h"

enum {
    TOWER_LATEST_RULES = 1,
    TOWER_FLOORS = 3,
    TOWER_SUMMIT = TOWER_FLOORS + 1, /* the floor whose one room is the Warden's */
};

/* Each rung keeps the hardships of those below it. */
enum rung {
    RUNG_GROUND,
    RUNG_EARLY_ELITES,
    RUNG_REINFORCEMENTS,
    RUNG_REGROWTH,
    RUNG_SCARCITY,
    RUNG_WARDEN_UNBOUND,
    RUNG_COUNT,
};

struct floor_rules {
    const char *key;
    int16_t fights;
    int16_t budget;        /* the summed cost of a fight's enemies */
    int16_t elite_percent; /* the chance that an enemy is an elite */
    int16_t chest_gold;
    int16_t price_percent;
};

struct pattern_rules {
    const char *key;
    int16_t damage;
    int16_t size; /* the ring's reach, the rush's width, the fan's bolts, the number of crosses */
};

/* Flat, so that a caller may copy a ruleset, change numbers and play it: see tower_game_begin. */
struct tower_rules {
    int16_t traits[TRAIT_COUNT]; /* before the kit's changes */
    struct perk kits[KIT_COUNT];
    struct perk upgrades[UPGRADE_COUNT];
    struct perk relics[RELIC_COUNT];
    struct enemy_rules enemies[ENEMY_KIND_COUNT];
    struct pattern_rules patterns[PATTERN_COUNT];
    struct floor_rules floors[TOWER_FLOORS];

    int16_t wall_stun;
    int16_t lone_crash_damage;     /* to a Bull that hits a wall when it is the last enemy */
    int16_t elite_stride_distance; /* an elite Wanderer farther than this takes two steps */
    int16_t shooter_distance;
    int16_t bolt_speed;
    int16_t elite_bolts;
    int16_t urn_damage;
    int16_t spike_damage, spike_period;
    int16_t regrowth_delay, regrowth_period;
    int16_t arrival_warning, arrival_distance;
    int16_t warden_stride; /* steps toward the player before each mark */
    int16_t warden_calls;  /* Wanderers called in phase 2 */
    int16_t warden_rally;  /* turns that it stands still when a phase begins */
    int16_t pillar_warning;

    int16_t clearance;           /* no enemy starts this near */
    int16_t ranged_start;        /* and no Shooter or Sniper farther than this */
    int16_t proof_turns;         /* every kit can pass this many unhurt */
    int16_t stella_percent;      /* of the floor's budget */
    int16_t easy_door_percent;   /* of that budget, behind the door with the lesser reward */
    int16_t bonus_turns_percent; /* of a room's threat, added to TRAIT_BONUS_TURNS */
    int16_t chest_heal, chest_heal_gold;
    int16_t clear_gold;
    int16_t shop_heal, shop_heal_price;

    int16_t rung_elite_percent;
    int16_t reinforcement_size, reinforcement_period;
    int16_t reinforcements_most; /* calls in one room */
    int16_t rung_price_percent;

    int16_t feat_slam_kills;

    uint32_t room_count; /* the ruleset deals from this many of the authored rooms */

    /* For experiments; a released ruleset has none. Neither kind is ever offered. */
    uint32_t forced_relics; /* held from the start */
    uint32_t withheld_relics;
};

/* NULL when there is no such ruleset. */
const struct tower_rules *tower_rules_numbered(uint32_t number);

/* The row with this key, in any letter case, or `count` when there is none. */
uint32_t perk_find(const struct perk *rows, uint32_t count, const char *key);

#endif
