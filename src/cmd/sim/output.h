/* Small pieces of output that the subcommands and each mode's hooks share. */
#ifndef CMD_SIM_OUTPUT_H
#define CMD_SIM_OUTPUT_H

#include <stdio.h>

#include "engine/action.h"
#include "engine/game.h"
#include "engine/grid.h"
#include "util/json.h"

static inline void put_point(struct json *json, const char *key, struct point at)
{
    json_open_array(json, key);
    json_put_integer(json, NULL, at.x);
    json_put_integer(json, NULL, at.y);
    json_close_array(json);
}

/* `json` is NULL for one action a line. */
static inline void print_action(struct json *json, enum action action)
{
    if (json != NULL)
        json_put_string(json, NULL, action_name(action));
    else
        puts(action_name(action));
}

/* state_json.c: a game as the one line of JSON that play, map and verify print. */

/* `events` gives the messages. It and `error` may be NULL. */
void state_json_print(FILE *out, const struct game *game, const struct events *events,
                      const char *error);

#endif
