/* A game as the one line of JSON that play, map and verify print. */
#ifndef CMD_SIM_STATE_JSON_H
#define CMD_SIM_STATE_JSON_H

#include <stdio.h>

#include "engine/game.h"

/* `events` gives the messages. It and `error` may be NULL. */
void state_json_print(FILE *out, const struct game *game, const struct events *events,
                      const char *error);

#endif
