/* Players of four skills, for either mode. They know only what the screen shows. */
#ifndef BOTS_BOT_H
#define BOTS_BOT_H

#include <stdbool.h>
#include <stdint.h>

#include "bots/line.h"
#include "engine/game.h"
#include "engine/random.h"

enum skill {
    SKILL_NOVICE,
    SKILL_REGULAR,
    SKILL_CAREFUL,
    SKILL_EXPERT,
    SKILL_COUNT,
};

struct bot {
    enum skill skill;
    struct stream dice; /* for slips, and for choices between equals */
};

const char *skill_name(enum skill skill);

/* Equal bots in equal games choose alike. `dice_seed` need not be the game's seed. */
struct bot bot_new(enum skill skill, uint32_t dice_seed);

/* A legal action. The game must have STATUS_PLAYING. A bot plays one run. */
enum action bot_choose(struct bot *bot, const struct game *game);

#endif
