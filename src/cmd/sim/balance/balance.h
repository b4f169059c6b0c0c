/* What the files of `shufflecrypt-sim balance` share. */
#ifndef CMD_SIM_BALANCE_BALANCE_H
#define CMD_SIM_BALANCE_BALANCE_H

#include <stdbool.h>
#include <stdint.h>

#include "cmd/sim/balance/printout.h"
#include "cmd/sim/balance/series.h"
#include "cmd/sim/balance/stats.h"
#include "cmd/sim/common.h"
#include "engine/standing.h"

/* request.c: what a call of `balance` asks for. */

struct balance_request {
    struct common common;
    const char *folder; /* of recordings, or NULL for bots */
    bool lists_numbers;
    uint32_t skills;  /* with the bit 1 << skill; 0 when none was named */
    uint32_t studies; /* with the bit 1 << index */
    struct trial model;
    bool compares;
    struct tower_rules versus;
};

void request_read(struct balance_request *request, int argc, char **argv);

/* report.c: the full report on a set of runs. */

/* Only the mode and the rules of the setup matter. */
void report_stats(struct printout *printout, const struct setup *setup,
                  const struct run_stats *stats);

/* recordings.c: the report on people's runs, read from their recordings. */

/*
 * Reads every *.replay in and below a folder. One that cannot be read is named and left out.
 * Unless the options name them, it takes the mode with more runs, and its latest rules with any.
 */
void recordings_report(const char *folder, const struct common *common);

#endif
