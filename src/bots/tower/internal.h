/* What the files of the tower's bots share. */
#ifndef BOTS_TOWER_INTERNAL_H
#define BOTS_TOWER_INTERNAL_H

#include <stdbool.h>
#include <stdint.h>

#include "bots/bot.h"
#include "bots/guide.h"
#include "engine/tower/tower.h"

/*
 * The one evaluation that every bot shares. It reads the player's traits and names no relic:
 * what a relic does shows in the states that the real step leads to.
 */

enum {
    VALUE_OF_HP = 1000,
};

/* A tile that the objective or the thrown spear draws a bot to. */
struct errand {
    int32_t urgency; /* what each step toward it is worth, or 0 when there is none */
    struct point at;
    struct distance_map steps;
};

void errand_choose(struct errand *errand, const struct bot *bot, const struct tower *tower);

/* What the state of the tool and of the objective is worth. */
int32_t value_of_errands(const struct tower *tower, const struct errand *errand);

/* What a bot is after this turn. */
struct aim {
    uint32_t enemy;
    struct point at;
    struct distance_map steps; /* to `at` */
    uint32_t spared;           /* an enemy that it takes no interest in hurting, or NO_ENEMY */
    int32_t restless;          /* grows from 0 while the fight gets nowhere */
    int32_t weary;             /* grows from 0 once the fight has gone on too long */
    int32_t target_bonus;      /* what each HP of this enemy counts beyond any other's */
    struct errand errand;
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

/* lookahead.c: looks some turns ahead through the real step, keeping the most promising lines of
 * each turn. */

enum {
    LOOKAHEAD_TURNS_MAX = 6,
    LOOKAHEAD_WIDTH = 32, /* more than there are actions, so two turns are searched in full */
};

struct lookahead {
    uint32_t turns;
    enum verb banned;
    const struct aim *aim;
    int32_t noise[ACTION_COUNT]; /* added to the value of each first action */
};

struct outlook {
    uint8_t length; /* short of the turns asked for only if the fight or the run ends */
    uint8_t actions[LOOKAHEAD_TURNS_MAX];
    bool hurt;
};

/* Whether an action is legal, is no `take`, and does not use the banned verb. */
bool action_is_open(const struct tower *tower, enum action action, enum verb banned);

struct outlook look_ahead(const struct tower *tower, const struct lookahead *lookahead);

/* player.c: a bot's turn in the tower. */

struct walk_map tower_ground(const struct game *game);

/* The best line for the bot's look-ahead, with no slip. */
struct outlook tower_plan_move(const struct bot *bot, const struct game *game);

enum action tower_choose(struct bot *bot, const struct game *game);

#endif
