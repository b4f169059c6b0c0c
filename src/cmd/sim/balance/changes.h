/* Changes to the tower's rules as they are typed. What fails has complained. */
#ifndef CMD_SIM_BALANCE_CHANGES_H
#define CMD_SIM_BALANCE_CHANGES_H

#include <stdbool.h>
#include <stdint.h>

#include "engine/tower/rules.h"

/* Applies a list such as "bull.hp=5,floor2.budget=16". */
bool change_numbers(struct tower_rules *rules, const char *list);

/* Adds the relics of a list such as "wake,quake" to a set. */
bool change_relics(struct relic_set *set, const char *list);

/* Prints every number with its value and its range. */
void print_numbers(struct tower_rules *rules, bool as_json);

#endif
