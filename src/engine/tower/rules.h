/* A ruleset: the tower's content and numbers. A released one never changes. */
#ifndef ENGINE_TOWER_RULES_H
#define ENGINE_TOWER_RULES_H

#include <stdbool.h>
#include <stdint.h>

#include "engine/tower/build.h"
#include "engine/tower/enemy.h"

enum {
    TOWER_LATEST_RULES = 2,
    ROOM_GROUPS = 6,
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
    HARDSHIP_HASTE,
};

struct kind_list {
    uint32_t count;
    enum enemy_kind kinds[ENEMY_KINDS_MAX];
};

/* An authored room. rooms/embed.awk describes the pictures, and makes a table of them. */
struct room {
    const char *name;
    const char *file;
    uint16_t line;
    uint8_t role; /* enum room_role */
    uint8_t floor;
    uint8_t width, height;
    const char *groups[ROOM_GROUPS]; /* what the tiles a to f may become */
    const char *tiles;               /* row after row, with nothing between */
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
    int16_t size;      /* the rush's width, the number of bolts, crosses or eggs, or else a reach */
};

/*
 * The numbers that belong to no row, each with the least and the most that the engine allows.
 * A ruleset that leaves one at 0, below its least, lacks the rule that it belongs to.
 */
/* clang-format off */
#define TOWER_NUMBERS(X) \
    X(wall_stun, 0, 9) \
    X(lone_crash_damage, 0, 99)       /* to a Bull that hits a wall when it is the last enemy */ \
    X(elite_stride_distance, 1, 40)   /* an elite Wanderer farther than this takes two steps */ \
    X(shooter_distance, 1, 20) \
    X(bolt_speed, 1, BOLT_SPEED_MAX) \
    X(elite_hp, 1, 9)                 /* more than the plain kind has */ \
    X(elite_bolts, 1, VOLLEY_MAX) \
    X(urn_damage, 0, 9) \
    X(spike_damage, 0, 9) \
    X(spike_period, 1, 9) \
    X(regrowth_delay, 1, 99) \
    X(regrowth_period, 1, 99) \
    X(arrival_warning, 1, 9) \
    X(arrival_distance, 1, 9) \
    X(warden_stride, 0, 9)            /* steps toward the player before each mark */ \
    X(warden_calls, 0, 8)             /* Wanderers called in phase 2 */ \
    X(mason_calls, 1, 8)              /* Knights called in each later phase */ \
    X(warden_rally, 1, 9)             /* turns that it stands still when a phase begins */ \
    X(pillar_warning, 1, 9) \
    X(stagger_full, 1, 9)             /* stuns, pushes and cancels that stagger a boss */ \
    X(stagger_turns, 1, 9) \
    X(rise_turns, 1, 9)               /* until a Stella's fallen stand up again */ \
    X(flee_turns, 1, 9)               /* until a room's last enemy is gone */ \
    X(bounty_gold, 1, 99)             /* for felling it before that */ \
    X(boss_turns, 1, 200)             /* the turn count of the boss's room */ \
    X(haste_percent, 1, 100)          /* of each turn count, under HARDSHIP_HASTE */ \
    X(debut_percent, 50, 100)         /* of the budget, where a new kind comes in */ \
    X(room_enemies, 3, TOWER_ENEMIES_MAX) /* at most: at the start, and for Mites to hatch */ \
    X(clearance, 1, 6)                /* no enemy starts this near */ \
    X(ranged_start, 7, 40)            /* and no ranged one farther than this */ \
    X(proof_turns, 0, TOWER_PROOF_MAX) /* every kit can pass this many unhurt */ \
    X(stella_percent, 50, 200)        /* of the floor's budget */ \
    X(easy_door_percent, 50, 100)     /* of that budget, behind the door with the lesser reward */ \
    X(bonus_turns_percent, 0, 500)    /* of a room's threat, added to TRAIT_BONUS_TURNS */ \
    X(chest_heal, 0, 20) \
    X(chest_heal_gold, 0, 99) \
    X(clear_gold, 0, 99) \
    X(shop_heal, 0, 20) \
    X(shop_heal_price, 0, 99) \
    X(bargain_blood, 1, 3)            /* the maximum HP that buys a relic at a bargain */ \
    X(lantern_flame, 1, 20) \
    X(lantern_reach, 1, 9) \
    X(collapse_delay, 1, 20)          /* turns until the first column falls */ \
    X(collapse_period, 1, 9) \
    X(rung_elite_percent, 0, 100) \
    X(reinforcement_size, 1, 8) \
    X(reinforcement_period, 1, 99) \
    X(reinforcements_most, 0, 99)     /* calls in one room */ \
    X(rung_price_percent, 0, 500) \
    X(feat_slam_kills, 1, 8)
/* clang-format on */

#define TOWER_NUMBER_MEMBER(name, least, most) int16_t name;

/* Flat, so that a caller may copy a ruleset, change numbers and play it: see tower_game_begin. */
struct tower_rules {
    int16_t traits[TRAIT_COUNT]; /* before the kit's changes */
    uint32_t kit_count, upgrade_count, relic_count;
    struct perk kits[KIT_COUNT];
    struct perk upgrades[UPGRADES_MAX];
    struct perk relics[RELICS_MAX];
    struct perk tools[TOOL_COUNT]; /* with no keys in a ruleset that has no tools */

    /* By kind and by pattern. What the ruleset lacks has no key. */
    struct enemy_rules enemies[ENEMY_KINDS_MAX];
    struct pattern_rules patterns[PATTERN_COUNT];
    struct kind_list roster; /* what fights are drawn from, in the order that a run meets it */
    struct kind_list bosses; /* the seed picks one */
    enum enemy_kind
        common_enemy; /* it comes as reinforcement; without casts, it is in every fight */
    enum enemy_kind
        stella_enemy; /* it is in every Stella; with casts, it only stays out of the first fight */

    struct floor_rules floors[TOWER_FLOORS];
    enum hardship rungs[RUNG_COUNT];
    const struct room *rooms;
    uint32_t room_count;
    uint32_t doors;                   /* where there is a choice, less any to an objective */
    uint8_t objectives[TOWER_FLOORS]; /* so many of a floor's last choices have a door to one */
    uint8_t forge_upgrade, bargain_upgrade; /* what each always sells */
    bool vets_offers;                       /* an offer passes over what would be of no use */
    bool walks_are_free;                    /* only the turns of fights count toward rank */

    TOWER_NUMBERS(TOWER_NUMBER_MEMBER)

    bool stellas_regrow;
    bool has_casts;        /* the seed picks each floor's kinds from the roster */
    bool has_clock;        /* every fight has reinforcements, which leave with the room's own */
    bool hashes_additions; /* its hashes cover the state that the first release lacked */

    /* For experiments; a released ruleset has none. Neither kind is ever offered. */
    struct relic_set forced_relics; /* held from the start */
    struct relic_set withheld_relics;
};

extern const struct room tower_rooms[], tower_rooms2[];
extern const struct tower_rules tower_rules1, tower_rules2;

static inline bool tower_has_tools(const struct tower_rules *rules)
{
    return rules->tools[TOOL_SPEAR].key != NULL;
}

static inline bool tower_is_boss(const struct tower_rules *rules, enum enemy_kind kind)
{
    return rules->enemies[kind].class->phases != NULL;
}

static inline uint8_t tower_rules_hp(const struct tower_rules *rules, enum enemy_kind kind,
                                     bool elite)
{
    return (uint8_t)(rules->enemies[kind].hp + (elite ? rules->elite_hp : 0));
}

/* Whether a subject is one of the ruleset's enemies, or the elite of one. Bosses have no elites. */
bool tower_rules_has_subject(const struct tower_rules *rules, enum subject subject);

/* NULL when there is no such ruleset. */
const struct tower_rules *tower_rules_numbered(uint32_t number);

/* The row with this key, in any letter case, or `count` when there is none. */
uint32_t perk_find(const struct perk *rows, uint32_t count, const char *key);

#endif
