/* A tally as lines of text. Several, joined end to end, read as their sum. */
#ifndef CMD_SIM_AUDIT_TALLY_FILE_H
#define CMD_SIM_AUDIT_TALLY_FILE_H

#include <stdbool.h>
#include <stdio.h>

#include "cmd/sim/audit/tally.h"

void tally_write(const struct tally *tally, FILE *out);

/* Adds standard input's tallies to an empty one. Complains of a wrong line or a cut-off tally. */
bool tally_read(struct tally *tally, FILE *in);

#endif
