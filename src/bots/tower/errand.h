/* What a bot does in a quiet room: chests, relics, shopping, and last the door. */
#ifndef BOTS_TOWER_ERRAND_H
#define BOTS_TOWER_ERRAND_H

#include "bots/bot.h"
#include "engine/tower/tower.h"

/* The next thing to take, or NULL. The answer holds still while the bot walks there. */
const struct item *errand_next(const struct bot *bot, const struct tower *tower);

#endif
