/* What a bot does in a quiet room: chests, relics, shopping, and last the door. */
#ifndef BOTS_TOWER_PICKUP_H
#define BOTS_TOWER_PICKUP_H

#include "bots/bot.h"
#include "engine/tower/tower.h"

/* The next thing to take, or NULL. The answer stays the same while the bot walks there. */
const struct item *pickup_next(const struct bot *bot, const struct tower *tower);

#endif
