/* The tower's studies, and the names that they share with the options of `balance`. */
#ifndef CMD_SIM_TOWER_STUDIES_H
#define CMD_SIM_TOWER_STUDIES_H

#include "cmd/sim/balance/study.h"

enum {
    TOWER_STUDY_COUNT = 8,
    FAMILY_COUNT = 3,
};

extern const struct study tower_studies[TOWER_STUDY_COUNT];
extern const char *const family_names[FAMILY_COUNT]; /* of the tags 1 << index */
extern const char *const verb_names[VERB_COUNT];
extern const char *const targeting_names[TARGETING_COUNT];

/* Makes a bot prefer a family of relics, and takes the other families out of the pool. */
void trial_force_family(struct trial *trial, enum tag family);

#endif
