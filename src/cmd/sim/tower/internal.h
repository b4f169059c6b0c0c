/* What the tower's files of the simulator share with each other and with `balance`. */
#ifndef CMD_SIM_TOWER_INTERNAL_H
#define CMD_SIM_TOWER_INTERNAL_H

#include <stdbool.h>
#include <stdint.h>

#include "cmd/sim/balance/series.h"
#include "engine/game.h"
#include "engine/tower/rules.h"
#include "util/json.h"

/* json.c: the tower's share of a state's JSON. */

/* Adds to the open object the members that the crypt lacks, and `enemies` and `items`. */
void tower_json_put(struct json *json, const struct game *game);

/* changes.c: changes to the tower's rules, as typed in options. A wrong one ends the program. */

typedef void rules_change(struct tower_rules *rules, char *part);

rules_change change_number;               /* takes "bull.hp=5" */
rules_change force_relic, withhold_relic; /* take a relic's key */

/* Makes the change for each part of a list with commas, which it cuts up. */
void change_rules(struct tower_rules *rules, char *list, rules_change *change);

/* Prints every number with its value and its range. */
void print_numbers(struct tower_rules *rules, bool as_json);

/* studies.c: the tower's studies, and the names that they share with the options of `balance`. */

enum {
    TOWER_STUDY_COUNT = 9,
    FAMILY_COUNT = 4,
};

extern const struct study tower_studies[TOWER_STUDY_COUNT];
extern const char *const family_names[FAMILY_COUNT]; /* of the tags 1 << index */
extern const char *const verb_names[VERB_COUNT];
extern const char *const targeting_names[TARGETING_COUNT];

/* Makes a bot prefer a family of relics, and takes the other families out of the pool. */
void trial_force_family(struct trial *trial, enum tag family);

#endif
