/* A study is a fixed experiment, with the targets that tuning aims for. Each mode lists its own. */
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

/* A trial's share of wins, and its change from that of the first trial. */
struct estimate series_wins(const struct series *series, uint32_t index);
struct estimate series_win_change(const struct series *series, uint32_t index);

/* Each trial's wins, their change from the first's, and the verdicts. */
void study_report(struct printout *printout, const struct study *study,
                  const struct series *series);

#endif
