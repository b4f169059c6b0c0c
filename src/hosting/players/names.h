/* Players' names. No two differ only in letter case, and none needs escaping anywhere. */
#ifndef HOSTING_PLAYERS_NAMES_H
#define HOSTING_PLAYERS_NAMES_H

#include <stdbool.h>

#include "hosting/players/player.h"

enum {
    NAME_LENGTH_LEAST = 2,
    NAME_LENGTH_MOST = 16,
};

struct player_name {
    char text[NAME_LENGTH_MOST + 1];
    bool chosen; /* else it is "guest", or "player-" and the start of the id */
};

struct player_name player_name(const struct player *player);

bool player_from_name(struct player *player, const char *host, const char *name);

enum rename_result {
    RENAME_DONE,
    RENAME_INVALID, /* not 2 to 16 of the ASCII letters, digits, - and _, with a letter first */
    RENAME_RESERVED,
    RENAME_TAKEN,
    RENAME_FAILED,
};

/* Renames the player, on the board too, and frees their old name. */
enum rename_result player_rename(const struct player *player, const char *name);

#endif
