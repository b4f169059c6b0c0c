/* Set experiments on the tower, each with the targets that its tuning aims for. */
#ifndef CMD_SIM_BALANCE_STUDY_H
#define CMD_SIM_BALANCE_STUDY_H

#include <stdint.h>

#include "cmd/sim/balance/printout.h"
#include "cmd/sim/balance/series.h"

struct study {
    const char *name;
    uint32_t skills; /* the bots that it is meant for, with the bit 1 << skill */
    void (*plan)(struct series *series, const struct trial *model);
    void (*judge)(struct printout *printout, const struct series *series);
};

enum {
    STUDY_COUNT = 8,
};

extern const struct study studies[STUDY_COUNT];

/* What options and reports call each choice. */
enum {
    FAMILY_COUNT = 3,
};

extern const char *const family_names[FAMILY_COUNT]; /* of the tags 1 << index */
extern const char *const verb_names[VERB_COUNT];
extern const char *const targeting_names[TARGETING_COUNT];

/* Each trial's wins, their change from the first's, and the verdicts. */
void study_report(struct printout *printout, const struct study *study,
                  const struct series *series);

#endif
