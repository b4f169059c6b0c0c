/* The game as a host runs it: an environment with a shared board, names and watchers. */
#ifndef HOSTING_GAME_HOSTED_H
#define HOSTING_GAME_HOSTED_H

#include <stdbool.h>

#include "app/environment.h"

/* Whether the game was started only to check its options. If so, gives the player's store. */
bool hosted_is_dry_run(struct store *store);

/* Fills in the whole environment, or ends the program. */
void hosted_open(struct environment *env);

/* Call it once the session is closed and the terminal restored. It may print a last message. */
void hosted_close(struct environment *env);

#endif
