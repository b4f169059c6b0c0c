/* Changes to the tower's rules, as typed in options. A wrong one ends the program. */
#ifndef CMD_SIM_TOWER_CHANGES_H
#define CMD_SIM_TOWER_CHANGES_H

#include <stdbool.h>
#include <stdint.h>

#include "engine/tower/rules.h"

typedef void rules_change(struct tower_rules *rules, char *part);

rules_change change_number;               /* takes "bull.hp=5" */
rules_change force_relic, withhold_relic; /* take a relic's key */

/* Makes the change for each part of a list with commas, which it cuts up. */
void change_rules(struct tower_rules *rules, char *list, rules_change *change);

/* Prints every number with its value and its range. */
void print_numbers(struct tower_rules *rules, bool as_json);

#endif
