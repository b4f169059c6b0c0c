/* A bot's turn in the tower. */
#ifndef BOTS_TOWER_PLAYER_H
#define BOTS_TOWER_PLAYER_H

#include "bots/bot.h"
#include "bots/guide.h"
#include "bots/tower/lookahead.h"

struct walk_map tower_ground(const struct game *game);

/* The best line for the bot's look-ahead, with no slip. */
struct outlook tower_plan_move(const struct bot *bot, const struct game *game);

enum action tower_choose(struct bot *bot, const struct game *game);

#endif
