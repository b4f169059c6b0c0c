/* The full report on a set of runs. */
#ifndef SIM_BALANCE_REPORT_H
#define SIM_BALANCE_REPORT_H

#include "sim/balance/printout.h"
#include "sim/balance/tally.h"

void report_tally(struct printout *printout, enum mode mode, const struct tally *tally);

#endif
