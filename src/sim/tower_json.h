/* The tower's share of a state's JSON. */
#ifndef SIM_TOWER_JSON_H
#define SIM_TOWER_JSON_H

#include "engine/tower/tower.h"
#include "util/json.h"

/* Adds to the open object every member from `map` on, but for `legal` and `messages`. */
void tower_json_put(struct json *json, const struct tower *tower);

#endif
