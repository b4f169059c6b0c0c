/* The tower's enemies: their kinds, their numbers, and one of them on the board. */
#ifndef ENGINE_TOWER_ENEMY_H
#define ENGINE_TOWER_ENEMY_H

#include <stdbool.h>
#include <stdint.h>

#include "engine/event.h"
#include "engine/grid.h"

/* Kinds are only ever added at the end, since hashes cover their numbers. */
enum enemy_kind {
    ENEMY_WANDERER,
    ENEMY_BULL,
    ENEMY_SHOOTER,
    ENEMY_SNIPER,
    ENEMY_WARDEN,
    ENEMY_BOMBER,
    ENEMY_KNIGHT,
    ENEMY_ANGLER,
    ENEMY_CALLER,
    ENEMY_ACOLYTE,
    ENEMY_WEAVER,
    ENEMY_POUNCER,
    ENEMY_OOZE,
    ENEMY_MITE,
    ENEMY_BOMB,
    ENEMY_MATRON,
    ENEMY_MASON,
    ENEMY_KIND_COUNT,
};

_Static_assert((int)ENEMY_KIND_COUNT <= ENEMY_KINDS_MAX, "too many kinds of enemy");
_Static_assert(ENEMY_KINDS_MAX >= 32, "later rulesets count on this much room");

struct enemy;
struct marker;
struct paths;
struct plan;
struct stream;
struct tower;
struct turn;

/* A fan of bolts. */
struct volley {
    int32_t count, damage;
};

/* A boss has its full HP in each phase, and begins the next when that runs out. */
struct boss_phase {
    bool all_at_once; /* it marks all of the phase's patterns together, and not in turn */
    void (*begin)(struct turn *turn, struct enemy *boss); /* in all phases but the first */
};

/* How a kind behaves. Every hook but `hunt` may be NULL. enemies/hunt.h has helpers. */
struct enemy_class {
    /* Takes its turn when it is free to: moves, and perhaps begins to mark. */
    void (*hunt)(struct turn *turn, struct paths *paths, struct enemy *enemy);

    /* The attack that it is marking. The forecast and the blow both come from these two. */
    void (*mark)(const struct marker *marker, const struct enemy *enemy);
    struct volley (*volley)(const struct tower *tower, const struct enemy *enemy);

    /* Harmless marks that it shows all the time. */
    void (*show)(const struct marker *marker, const struct enemy *enemy);

    /* Replaces the wound from a light attack. */
    void (*poked)(struct turn *turn, struct enemy *enemy, struct point heading, uint32_t damage);

    /* Runs when all of a turn's blows have landed. The enemy has already been set to rest. */
    void (*after_attack)(struct turn *turn, struct enemy *enemy);
    void (*after_death)(struct turn *turn, struct enemy *enemy);

    bool ranged;    /* it fights from afar, so the dealer starts it within reach */
    bool steadfast; /* stuns, pushes and cancels only fill its meter, if it has one */
    bool braces;    /* its elite shrugs off every second stun */
    bool large;     /* it covers 2x2 tiles */
    bool lifeless;  /* it can be moved, but not hurt or stopped, and it keeps no fight going */

    /* Only a boss has these. */
    const struct boss_phase *phases; /* BOSS_PHASES of them */
    uint32_t constant_patterns;      /* a set that it marks along with each of its phase's */
    void (*choose_patterns)(struct plan *plan, struct stream *stream);
};

extern const struct enemy_class wanderer_class, bull_class, shooter_class, sniper_class;
extern const struct enemy_class bomber_class, knight_class, angler_class, caller_class;
extern const struct enemy_class acolyte_class, weaver_class, pouncer_class, ooze_class, bomb_class;
extern const struct enemy_class warden_class, large_warden_class, matron_class, mason_class;

struct enemy_rules {
    const char *key; /* as in JSON */
    const struct enemy_class *class;
    int16_t hp; /* a boss's is for each phase */
    int16_t cost, elite_cost;
    int16_t damage;                /* a boss's depends on the pattern */
    int16_t warning;               /* turns from its mark to its blow */
    int16_t rest;                  /* turns that it stands still after a blow */
    int16_t weight, stella_weight; /* how often it is drawn for a room */
    int16_t most;                  /* in one room */
    int16_t reach;                 /* how far off it attacks, for the kinds that have a limit */
    int16_t pause;                 /* turns between two steps or two attacks, for some kinds */
};

/* What an enemy is doing. All but the first two last for `timer` more actions of the player's. */
enum intent {
    INTENT_GONE, /* dead, or an unused slot */
    INTENT_HUNTING,
    INTENT_MARKING, /* with a timer of 1, the blow lands right after the next action */
    INTENT_RESTING,
    INTENT_STUNNED,
    INTENT_ARRIVING, /* not on the board yet: only its tile is marked */
    INTENT_FALLEN,   /* it has no HP, and lies on its tile until it rises */
    INTENT_FLEEING,
    INTENT_COUNT,
};

enum {
    ALLIES_MAX = 2,
    BOMB_KICK_TILES = 3,
};

struct enemy {
    struct point at;     /* the top left tile of a large one */
    struct point target; /* when marking: where the player stood, plus any move since */
    struct point facing; /* where a shield points, or (0, 0) */
    uint8_t kind;        /* enum enemy_kind */
    uint8_t intent;      /* enum intent */
    uint8_t timer;
    uint8_t hp;
    uint8_t regrow_timer; /* turns until it regrows, where enemies do; 0 when it is whole */
    uint8_t pause;        /* turns left of its kind's pause */
    uint8_t ally_count;
    uint8_t allies[ALLIES_MAX]; /* the ids of those that it wards */
    bool elite;
    bool large;
    bool lifeless;
    bool braced; /* it will shrug off its next stun */
    bool turned; /* it was moved while marking, so its claws do not spare its friends */
    bool called; /* it is none of the room's own, and leaves when they are dead */
};

/* The attacks of bosses. Sets of them have the bit 1 << pattern. */
enum pattern {
    PATTERN_RING,
    PATTERN_RUSH,
    PATTERN_FAN,
    PATTERN_CROSS,
    PATTERN_BROOD,
    PATTERN_SPIT,
    PATTERN_WEB,
    PATTERN_LEAP,
    PATTERN_WALL,
    PATTERN_PIT,
    PATTERN_TREMOR,
    PATTERN_COUNT,
};

enum {
    BOSS_PHASES = 3,
    BOSS_BEATS = 2, /* attacks between two rests */
};

/* On the board, where it can hit and be hit. */
static inline bool enemy_present(const struct enemy *enemy)
{
    return enemy->intent != INTENT_GONE && enemy->intent != INTENT_ARRIVING;
}

/* One of those that keep the fight going: no bomb, and none of the fallen. */
static inline bool enemy_stands(const struct enemy *enemy)
{
    return enemy_present(enemy) && !enemy->lifeless && enemy->intent != INTENT_FALLEN;
}

/* Whether it holds up a shield. */
static inline bool enemy_guards(const struct enemy *enemy)
{
    return (enemy->facing.x != 0 || enemy->facing.y != 0) &&
           (enemy->intent == INTENT_HUNTING || enemy->intent == INTENT_MARKING ||
            enemy->intent == INTENT_RESTING);
}

/* Of the tiles that an enemy covers, the nearest to a point. */
static inline struct point enemy_nearest_tile(const struct enemy *enemy, struct point to)
{
    if (!enemy->large)
        return enemy->at;
    return point_add(enemy->at, point_at(to.x > enemy->at.x, to.y > enemy->at.y));
}

static inline bool enemy_covers(const struct enemy *enemy, struct point at)
{
    return point_equal(enemy_nearest_tile(enemy, at), at);
}

/* The bits that an enemy covers in each of its rows of a tile set. */
static inline uint32_t enemy_columns(const struct enemy *enemy)
{
    return (enemy->large ? 3U : 1U) << enemy->at.x;
}

static inline bool enemy_touches(const struct enemy *enemy, const struct tile_set *tiles)
{
    const uint32_t rows = tiles->rows[enemy->at.y] | tiles->rows[enemy->at.y + enemy->large];

    return (rows & enemy_columns(enemy)) != 0;
}

static inline enum subject enemy_kind_subject(enum enemy_kind kind, bool elite)
{
    return (enum subject)((elite ? SUBJECT_ELITE : SUBJECT_ENEMY) + kind);
}

static inline enum subject enemy_subject(const struct enemy *enemy)
{
    return enemy_kind_subject(enemy->kind, enemy->elite);
}

static inline bool subject_is_tower_enemy(enum subject subject)
{
    return subject >= SUBJECT_ENEMY && subject < SUBJECT_URN;
}

static inline bool subject_is_elite(enum subject subject)
{
    return subject >= SUBJECT_ELITE && subject < SUBJECT_URN;
}

/* For the tower's enemies only. */
static inline enum enemy_kind subject_enemy_kind(enum subject subject)
{
    return (enum enemy_kind)(subject - (subject_is_elite(subject) ? SUBJECT_ELITE : SUBJECT_ENEMY));
}

#endif
