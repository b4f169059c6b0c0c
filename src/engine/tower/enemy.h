/* The tower's enemies: their kinds, their numbers, and one of them on the board. */
#ifndef ENGINE_TOWER_ENEMY_H
#define ENGINE_TOWER_ENEMY_H

#include <stdbool.h>
#include <stdint.h>

#include "engine/event.h"
#include "engine/grid.h"

/* In the order of their subjects. All but the Warden have an elite. */
enum enemy_kind {
    ENEMY_WANDERER,
    ENEMY_BULL,
    ENEMY_SHOOTER,
    ENEMY_SNIPER,
    ENEMY_WARDEN,
    ENEMY_KIND_COUNT,
};

struct enemy_rules {
    const char *key; /* as in JSON */
    int16_t hp;      /* the Warden's is for each phase */
    int16_t cost, elite_cost;
    int16_t damage;                /* the Warden's depends on the pattern */
    int16_t warning;               /* turns from its mark to its blow */
    int16_t rest;                  /* turns that it stands still after a blow */
    int16_t weight, stella_weight; /* how often it is drawn for a room */
    int16_t most;                  /* in one room */
};

/* What an enemy is doing. All but the first two last for `timer` more actions of the player's. */
enum intent {
    INTENT_GONE, /* dead, or an unused slot */
    INTENT_HUNTING,
    INTENT_MARKING, /* with a timer of 1, the blow lands right after the next action */
    INTENT_RESTING,
    INTENT_STUNNED,
    INTENT_ARRIVING, /* not on the board yet: only its tile is marked */
    INTENT_COUNT,
};

struct enemy {
    struct point at;
    struct point target; /* when marking: where the player stood */
    uint8_t kind;        /* enum enemy_kind */
    uint8_t intent;      /* enum intent */
    uint8_t timer;
    uint8_t hp;
    uint8_t mending; /* turns until it regrows, where enemies do; 0 when it is whole */
    bool elite;
    bool braced; /* an elite Bull that will shrug off its next stun */
};

/* The Warden's attacks. Sets of them have the bit 1 << pattern. */
enum pattern {
    PATTERN_RING,
    PATTERN_RUSH,
    PATTERN_FAN,
    PATTERN_CROSS,
    PATTERN_COUNT,
};

enum {
    WARDEN_PHASES = 3,
    WARDEN_BEATS = 2, /* attacks between two rests */
};

/* On the board, where it can hit and be hit. */
static inline bool enemy_present(const struct enemy *enemy)
{
    return enemy->intent != INTENT_GONE && enemy->intent != INTENT_ARRIVING;
}

static inline bool enemy_kind_is_ranged(enum enemy_kind kind)
{
    return kind == ENEMY_SHOOTER || kind == ENEMY_SNIPER;
}

static inline enum subject enemy_kind_subject(enum enemy_kind kind, bool elite)
{
    return (enum subject)((elite ? SUBJECT_ELITE_WANDERER : SUBJECT_WANDERER) + kind);
}

static inline enum subject enemy_subject(const struct enemy *enemy)
{
    return enemy_kind_subject(enemy->kind, enemy->elite);
}

static inline bool subject_is_tower_enemy(enum subject subject)
{
    return subject >= SUBJECT_WANDERER && subject <= SUBJECT_ELITE_SNIPER;
}

static inline bool subject_is_elite(enum subject subject)
{
    return subject >= SUBJECT_ELITE_WANDERER && subject <= SUBJECT_ELITE_SNIPER;
}

/* For the tower's enemies only. */
static inline enum enemy_kind subject_enemy_kind(enum subject subject)
{
    return (enum enemy_kind)(
        subject - (subject_is_elite(subject) ? SUBJECT_ELITE_WANDERER : SUBJECT_WANDERER));
}

#endif
