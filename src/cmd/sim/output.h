/* Small pieces of output that the subcommands and each mode's hooks share. */
#ifndef CMD_SIM_OUTPUT_H
#define CMD_SIM_OUTPUT_H

#include "engine/action.h"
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

#endif
