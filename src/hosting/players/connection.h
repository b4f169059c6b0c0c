/* A player plays on one connection at a time. */
#ifndef HOSTING_PLAYERS_CONNECTION_H
#define HOSTING_PLAYERS_CONNECTION_H

#include <stdbool.h>

#include "hosting/players/player.h"

/* Ends the player's older game, if any, and takes its place for as long as this process lives. */
bool connection_claim(const struct player *player);

/* Not for the process that holds it. */
bool connection_is_open(const struct player *player);

#endif
