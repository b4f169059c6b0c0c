/* The tower's share of a state's JSON. */
#ifndef CMD_SIM_TOWER_JSON_H
#define CMD_SIM_TOWER_JSON_H

#include "engine/game.h"
#include "util/json.h"

/* Adds to the open object the members that the crypt lacks, and `enemies` and `items`. */
void tower_json_put(struct json *json, const struct game *game);

#endif
