/*
 * The one evaluation that every bot shares. It reads the player's traits and names no relic:
 * what a relic does shows in the states that the real step leads to.
 */
#ifndef BOTS_TOWER_VALUE_H
#define BOTS_TOWER_VALUE_H

#include <stdint.h>

#include "bots/bot.h"
#include "engine/tower/tower.h"

enum {
    VALUE_OF_HP = 1000,
};

/* What a bot is after this turn. */
struct aim {
    uint32_t enemy;
    struct point at;
    struct distance_map steps; /* to `at` */
    uint32_t spared;           /* an enemy that it takes no interest in hurting, or NO_ENEMY */
    int32_t restless;          /* grows from 0 while the fight gets nowhere */
    int32_t weary;             /* grows from 0 once the fight has gone on too long */
    int32_t target_bonus;      /* what each HP of this enemy counts beyond any other's */
};

/* There must be a fight on. */
struct aim aim_at_enemy(const struct bot *bot, const struct tower *tower);

/* The HP that the room's enemies have left, a boss's later phases included. */
uint32_t enemy_hp_left(const struct tower *tower);

/* The player's HP, with wards and spare lives counted in. */
int32_t value_of_health(const struct tower *tower);

int32_t value_of(const struct tower *tower, const struct aim *aim);

/* In a quiet room: the next chest, relic or good to take, and last the door. */
const struct item *pickup_next(const struct bot *bot, const struct tower *tower);

#endif
