/* What a build is made of: a kit, a tool, upgrades and relics, each a row that changes traits. */
#ifndef ENGINE_TOWER_BUILD_H
#define ENGINE_TOWER_BUILD_H

#include <stdbool.h>
#include <stdint.h>
#include <string.h>

/* The player's numbers, each a TRAIT_NAME. The rules read these, and never ask for a relic. */
/* clang-format off */
#define TRAITS(X) \
    X(MAX_HP) \
    X(HEALING) /* added to each chest and good that heals */ \
    X(LIVES) /* killing blows survived in a run */ \
    X(LIGHT_DAMAGE) \
    X(LUNGE_BONUS) \
    X(STUNNED_BONUS) \
    X(MARKING_BONUS) \
    X(DASHED_BONUS) /* to a light attack straight after a dash */ \
    X(UNHURT_BONUS) \
    X(CORNERED_BONUS) /* against an enemy with no free tile behind it */ \
    X(LUNGE_REACH) \
    X(LUNGE_PIERCE) /* tiles hit behind the target */ \
    X(SWEEP_DAMAGE) /* to the tiles on both sides of a light attack's target */ \
    X(DASH_RANGE) \
    X(DASH_COOLDOWN) \
    X(DASH_DAMAGE) /* with any, the dash passes through enemies */ \
    X(CHARGE_LEVELS) \
    X(CHARGE_RATE) \
    X(STEP_KEEPS_CHARGE) \
    X(REFLECT_DAMAGE) /* with any, a charge sends bolts and lasers back */ \
    X(WEAK_SLAM_DAMAGE) \
    X(FULL_SLAM_DAMAGE) \
    X(FULL_SLAM_REACH) \
    X(FULL_SLAM_PUSHES) \
    X(SLAM_FALLOFF) /* the damage lost for each tile past the first */ \
    X(SLAM_STUN) \
    X(CRASH_DAMAGE) /* to an enemy whose push is blocked */ \
    X(TOOL_DAMAGE) \
    X(TOOL_PUSH) \
    X(TOOL_STUN) /* for an enemy that a tool moves, if it has no mark */ \
    X(TOOL_KILLS) /* enemies that must fall before the tool is ready again */ \
    X(FEUD_DAMAGE) /* added to what enemies deal to each other */ \
    X(BONUS_TURNS) \
    X(BONUS_GOLD) \
    X(BLOOD_PRICE) /* the maximum HP that buys a good when gold is short */
/* clang-format on */

#define TRAIT_ENUMERATOR(name) TRAIT_##name,
enum trait {
    TRAIT_NONE,
    TRAITS(TRAIT_ENUMERATOR) TRAIT_COUNT
};

struct change {
    enum trait trait;
    int16_t amount;
};

enum {
    CHANGES_MAX = 3,
    FULL_CHARGE = 2,
};

/* A relic answers its trigger once a turn at most, so every chain of effects ends. */
enum trigger {
    TRIGGER_NONE,
    TRIGGER_DASH,
    TRIGGER_GAP_CROSSED,
    TRIGGER_DASH_AT_ENEMY, /* the dash ended with an enemy straight ahead */
    TRIGGER_LIGHT_HIT,
    TRIGGER_LUNGE,
    TRIGGER_LIGHT_KILL,
    TRIGGER_SLAM_KILL,
    TRIGGER_KILL, /* by the player, in any way */
    TRIGGER_HURT,
    TRIGGER_SPEED_BONUS,
    TRIGGER_NEW_FLOOR, /* and on taking the relic */
    TRIGGER_NEW_FIGHT,
    TRIGGER_DASH_AWAY, /* at the tile where a dash began */
    TRIGGER_DODGE,     /* the same, if that tile was about to be hit */
    TRIGGER_CHARGE,
    TRIGGER_SLAM,
    TRIGGER_FULL_SLAM,
    TRIGGER_WAIT,
    TRIGGER_TOOL,
    TRIGGER_TOOL_HIT, /* where the tool left its target */
    TRIGGER_COUNT,
};

/* Each acts on the player, or at the tile where the trigger happened. */
enum effect {
    EFFECT_NONE,
    EFFECT_CHARGE,
    EFFECT_READY_DASH,
    EFFECT_HEAL,
    EFFECT_WARD,
    EFFECT_CANCEL,
    EFFECT_STUN,
    EFFECT_STUN_AROUND,
    EFFECT_HIT_BESIDE, /* the 4 tiles next to it */
    EFFECT_HIT_AROUND, /* all 8 neighbours */
    EFFECT_HIT_LINES,  /* its row and column */
    EFFECT_PUSH,       /* away from the player, mark and all */
    EFFECT_PUSH_AROUND,
    EFFECT_URN, /* a lit one */
    EFFECT_READY_TOOL,
    EFFECT_PARRY, /* no blow hurts for the rest of the turn */
};

enum tag {
    TAG_DASH = 1 << 0,
    TAG_LUNGE = 1 << 1,
    TAG_SLAM = 1 << 2,
    TAG_TOOL = 1 << 3,
    TAG_SAFETY = 1 << 4,
    TAG_BARGAIN = 1 << 5,
};

/* What must lie ahead in a run for a relic or an upgrade to be worth offering. */
enum need {
    NEED_NOTHING,
    NEED_CROWD, /* a fight other than the boss's */
    NEED_SHOTS, /* an enemy that fires bolts */
    NEED_SHOP,
};

enum tool {
    TOOL_NONE,
    TOOL_SPEAR,
    TOOL_HOOK,
    TOOL_SHOVE,
    TOOL_SWAP,
    TOOL_URN,
    TOOL_COUNT,
};

/* A relic or an upgrade is known by its index in the ruleset's list, and in files by its key. */
enum {
    RELICS_MAX = 128,
    UPGRADES_MAX = 16,
};

_Static_assert(RELICS_MAX >= 128, "later rulesets count on this much room");
_Static_assert(RELICS_MAX <= UINT8_MAX + 1, "gifts and events hold a relic in a byte");

struct relic_set {
    uint32_t words[RELICS_MAX / 32];
};

static inline bool relic_set_has(const struct relic_set *set, uint32_t relic)
{
    return (set->words[relic / 32] >> relic % 32 & 1U) != 0;
}

static inline void relic_set_add(struct relic_set *set, uint32_t relic)
{
    set->words[relic / 32] |= UINT32_C(1) << relic % 32;
}

static inline bool relic_set_equal(const struct relic_set *a, const struct relic_set *b)
{
    return memcmp(a->words, b->words, sizeof a->words) == 0;
}

static inline bool relic_sets_overlap(const struct relic_set *a, const struct relic_set *b)
{
    uint32_t shared = 0;

    for (uint32_t i = 0; i < RELICS_MAX / 32; i++)
        shared |= a->words[i] & b->words[i];
    return shared != 0;
}

static inline bool relic_set_is_empty(const struct relic_set *set)
{
    return relic_set_equal(set, &(struct relic_set){0});
}

/* Recordings hold these numbers, so kits are only ever added at the end. Sets have the bit 1 <<
 * kit. */
enum kit {
    KIT_PILGRIM,
    KIT_DUELIST,
    KIT_RUNNER,
    KIT_BREAKER,
    KIT_COUNT,
};

/* A relic, an upgrade, a tool or a kit. */
struct perk {
    const char *key;  /* for files, JSON and options: "long-stride" */
    const char *name; /* "Long Stride", 12 characters at most */
    const char *text; /* {1} to {3} stand for the sizes of the changes, {n} for `amount` */
    uint8_t tags;     /* enum tag */
    struct change changes[CHANGES_MAX];
    enum trigger trigger; /* relics only */
    enum effect effect;
    int16_t amount;
    int16_t price;
    int16_t most; /* upgrades only: how far it stacks */
    enum need need;
};

#endif
