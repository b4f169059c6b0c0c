/* A ruleset: the tower's content and numbers. A released one never changes. */
#ifndef ENGINE_TOWER_RULES_H
#define ENGINE_TOWER_RULES_H

#include <stdbool.h>
#include <stdint.h>

#include "engine/tower/build.h"
#include "engine/tower/enemy.h"

enum {
    TOWER_LATEST_RULES = 1,
    TOWER_FLOORS = 3,
    TOWER_SUMMIT = TOWER_FLOORS + 1, /* the floor whose one room is the boss's */
};

/* The ladder of difficulty. Each rung adds a hardship to those of the rungs below it. */
enum rung {
    RUNG_GROUND,
    RUNG_COUNT = 6,
};

enum hardship {
    HARDSHIP_NONE,
    HARDSHIP_EARLY_ELITES,
    HARDSHIP_REINFORCEMENTS,
    HARDSHIP_REGROWTH,
    HARDSHIP_SCARCITY,
    HARDSHIP_BOSS_UNBOUND,
    HARDSHIP_COUNT,
};

struct kind_list {
    uint32_t count;
    enum enemy_kind kinds[ENEMY_KINDS_MAX];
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
    int16_t size_most; /* the largest size that the attack can take */
    int16_t size; /* the ring's reach, the rush's width, the fan's bolts, the number of crosses */
};

/* Flat, so that a caller may copy a ruleset, change numbers and play it: see tower_game_begin. */
struct tower_rules {
    int16_t traits[TRAIT_COUNT]; /* before the kit's changes */
    uint32_t kit_count, upgrade_count, relic_count;
    struct perk kits[KIT_COUNT];
    struct perk upgrades[UPGRADES_MAX];
    struct perk relics[RELICS_MAX];

    /* By kind and by pattern. What the ruleset lacks has no key. */
    struct enemy_rules enemies[ENEMY_KINDS_MAX];
    struct pattern_rules patterns[PATTERN_COUNT];
    struct kind_list roster;      /* what fights are drawn from, in the order that a run meets it */
    struct kind_list bosses;      /* the seed picks one */
    enum enemy_kind common_enemy; /* it is in every fight, and comes as reinforcement */
    enum enemy_kind stella_enemy; /* it is in every Stella */

    struct floor_rules floors[TOWER_FLOORS];
    enum hardship rungs[RUNG_COUNT];
    const struct room *rooms;
    uint32_t room_count;
    uint32_t doors; /* where there is a choice; each picture of a fight has this many */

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
    int16_t ranged_start;        /* and no ranged one farther than this */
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

    /* For experiments; a released ruleset has none. Neither kind is ever offered. */
    struct relic_set forced_relics; /* held from the start */
    struct relic_set withheld_relics;
};

extern const struct tower_rules tower_rules1;

static inline bool tower_is_boss(const struct tower_rules *rules, enum enemy_kind kind)
{
    return rules->enemies[kind].class->phases != NULL;
}

/* Whether a subject is one of the ruleset's enemies, or the elite of one. Bosses have no elites. */
bool tower_rules_has_subject(const struct tower_rules *rules, enum subject subject);

/* NULL when there is no such ruleset. */
const struct tower_rules *tower_rules_numbered(uint32_t number);

/* The row with this key, in any letter case, or `count` when there is none. */
uint32_t perk_find(const struct perk *rows, uint32_t count, const char *key);

#endif
