/* The full report on a set of runs. */
#ifndef CMD_SIM_BALANCE_REPORT_H
#define CMD_SIM_BALANCE_REPORT_H

#include "cmd/sim/balance/printout.h"
#include "cmd/sim/balance/stats.h"

/* Only the mode and the rules of the setup matter. */
void report_stats(struct printout *printout, const struct setup *setup,
                  const struct run_stats *stats);

#endif
