/* The games that can be watched. A watcher only reads a recording, so the player never waits for
 * one. */
#ifndef HOSTING_FOLDER_LIVE_H
#define HOSTING_FOLDER_LIVE_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#include "hosting/players/player.h"
#include "store/recording/header.h"

enum {
    LIVE_LISTED_MAX = 250,
};

struct live_game {
    struct player player;
    char run[RUN_NAME_BYTES];
    struct header header;
};

/* Each is for the process that holds the player's connection. `run` is a name in their runs/. */
bool live_offer(const struct player *player, const char *run);
bool live_withdraw(const struct player *player);

/* Fills in up to `most`, the oldest run first. `except` is the caller's id if it plays, or "". */
size_t live_list(const char *host, const char *except, struct live_game *games, size_t most);

/* Whether a listed game can still be watched. */
bool live_goes_on(const struct live_game *game);

struct store_path live_recording(const struct live_game *game);

#endif
