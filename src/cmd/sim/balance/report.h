/* The full report on a set of runs. */
#ifndef CMD_SIM_BALANCE_REPORT_H
#define CMD_SIM_BALANCE_REPORT_H

#include "cmd/sim/balance/printout.h"
#include "cmd/sim/balance/tally.h"

void report_tally(struct printout *printout, enum mode mode, const struct tally *tally);

#endif
