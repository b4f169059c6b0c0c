/* Players' names. No two differ only in letter case, and none needs escaping anywhere. */
#ifndef HOSTING_PLAYERS_ROSTER_H
#define HOSTING_PLAYERS_ROSTER_H

#include <stdbool.h>

#include "hosting/players/player.h"

enum {
    NAME_LENGTH_LEAST = 2,
    NAME_LENGTH_MOST = 16,
};

struct hosted_name {
    char text[NAME_LENGTH_MOST + 1];
    bool chosen; /* else it is "guest", or "player-" and the start of the id */
};

struct hosted_name roster_name(const struct player *player);

bool roster_find(struct player *player, const char *host, const char *name);

enum naming {
    NAMING_DONE,
    NAMING_MISSPELT, /* not 2 to 16 of the ASCII letters, digits, - and _, with a letter first */
    NAMING_RESERVED,
    NAMING_TAKEN,
    NAMING_FAILED,
};

/* Renames the player, on the board too, and frees their old name. */
enum naming roster_rename(const struct player *player, const char *name);

#endif
