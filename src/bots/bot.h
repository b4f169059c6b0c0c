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

struct skill_row {
    const char *name;
    uint8_t crypt_turns, tower_turns; /* of look-ahead */
    uint8_t slip_percent;             /* of turns, on which it takes any legal action */
};

extern const struct skill_row skills[SKILL_COUNT];

struct bot {
    enum skill skill;
    struct stream dice; /* for slips, and for choices between equals */

    /* How often it has stood on each tile of this floor or room, so that it tires of circling. */
    uint8_t visits[GRID_HEIGHT][GRID_WIDTH];
};

/* Equal bots in equal games choose alike. `dice_seed` need not be the game's seed. */
struct bot bot_new(enum skill skill, uint32_t dice_seed);

/* A legal action. The game must have STATUS_PLAYING. A bot plays one run. */
enum action bot_choose(struct bot *bot, const struct game *game);

#endif
