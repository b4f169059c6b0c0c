/* Players of four skills, for either mode. They know only what the screen shows. */
#ifndef BOTS_BOT_H
#define BOTS_BOT_H

#include <stdint.h>

#include "engine/game.h"
#include "engine/random.h"

enum skill {
    SKILL_NOVICE,
    SKILL_REGULAR,
    SKILL_CAREFUL,
    SKILL_EXPERT,
    SKILL_COUNT,
};

struct skill_row {
    const char *name;
    uint8_t turns;        /* how far it looks ahead */
    uint8_t slip_percent; /* how often it takes a legal action at random */
};

static const struct skill_row skills[SKILL_COUNT] = {
    [SKILL_NOVICE] = {"novice", .turns = 1, .slip_percent = 10},
    [SKILL_REGULAR] = {"regular", .turns = 2, .slip_percent = 4},
    [SKILL_CAREFUL] = {"careful", .turns = 2},
    [SKILL_EXPERT] = {"expert", .turns = 6},
};

enum verb {
    VERB_NONE,
    VERB_DASH,
    VERB_LIGHT_ATTACK,
    VERB_SLAM,
    VERB_TOOL,
    VERB_WAIT, /* the crypt's; all before it are the tower's */
    VERB_COUNT,
};

/* Which enemy a bot goes for. It still hits any other that is worth hitting. */
enum targeting {
    TARGETING_KEEP,    /* the one that it has wounded, until that one falls */
    TARGETING_NEAREST, /* whichever is nearest, wounded or not */
    TARGETING_SWITCH,  /* another, after each hit */
    TARGETING_COUNT,
};

/* How far out of its way a bot goes for the crypt's gold, under rules in which gold buys things. */
enum greed {
    GREED_SLIGHT,
    GREED_NONE,
    GREED_KEEN,
    GREED_ANY,
    GREED_COUNT,
};

enum {
    FAMILY_TAGS = TAG_DASH | TAG_LUNGE | TAG_SLAM | TAG_TOOL,
};

/* For experiments. All zero is ordinary play. */
struct habits {
    enum verb banned;
    enum targeting targeting;
    enum greed greed;
    uint8_t family; /* an enum tag whose relics and upgrades it prefers */
};

struct bot {
    enum skill skill;
    struct habits habits;
    struct stream dice; /* for slips, and for choices between equals */

    /* What it remembers of this floor or room, so that it does not go round in circles. */
    uint8_t visits[GRID_HEIGHT][GRID_WIDTH];
    uint32_t least_enemy_hp;
    uint32_t idle_turns;                 /* since least_enemy_hp last fell */
    uint8_t enemy_hp[TOWER_ENEMIES_MAX]; /* on its last turn */
    uint8_t last_hit;                    /* an enemy, or NO_ENEMY */
};

/* Equal bots in equal games choose alike. `dice_seed` need not be the game's seed. */
static inline struct bot bot_new(enum skill skill, uint32_t dice_seed)
{
    return (struct bot){
        .skill = skill,
        .dice = stream_for(dice_seed, PURPOSE_BOT, 0),
        .least_enemy_hp = UINT32_MAX,
        .last_hit = NO_ENEMY,
    };
}

/* A legal action. The game must have STATUS_PLAYING. A bot plays one run. */
enum action bot_choose(struct bot *bot, const struct game *game);

#endif
