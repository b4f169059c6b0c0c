/* A bot's turn in the crypt. */
#ifndef BOTS_CRYPT_PLAYER_H
#define BOTS_CRYPT_PLAYER_H

#include "bots/bot.h"
#include "bots/guide.h"

struct walk_map crypt_ground(const struct game *game);

struct crypt_plan {
    int32_t cost;
    enum action action;
    bool unhurt; /* for as far as the bot looks */
};

/* The best move for the bot's look-ahead, with no slip. */
struct crypt_plan crypt_plan_move(const struct bot *bot, const struct game *game);

enum action crypt_choose(struct bot *bot, const struct game *game);

#endif
