/* Keys that play the crypt well or badly, and runs made without a terminal. */
#ifndef TESTS_HOSTING_RIG_SCRIPT_H
#define TESTS_HOSTING_RIG_SCRIPT_H

#include <stddef.h>
#include <stdint.h>

#include "engine/game.h"
#include "hosting/players/player.h"
#include "store/scores/score.h"
#include "support/terminal/terminal.h"

struct game script_start(uint32_t seed);

/* Plays on in `game`, unhurt, and writes the keys and a NUL. */
void script_advance(struct game *game, size_t moves, char *keys);

/* Types the next few of those moves, and waits for the last to be drawn. */
void script_type_moves(struct terminal *terminal, struct game *game, size_t moves);

/* Waits until a screen shows the game's floor and turn. */
void script_wait_for(struct terminal *terminal, const struct game *game);
bool script_is_shown(const char *screen, uint32_t floor, uint32_t turn);

/* Types a way to die on the first floor of a run that has just begun. */
void script_type_death(struct terminal *terminal, uint32_t seed);

/* Starts and retires a run in a player's own store, which scores it there. */
struct score script_retire(const struct player *player, uint32_t seed, enum origin origin,
                           int64_t now);

#endif
