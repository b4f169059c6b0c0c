/* The report on people's runs, read from their recordings. */
#ifndef CMD_SIM_BALANCE_RECORDINGS_H
#define CMD_SIM_BALANCE_RECORDINGS_H

#include <stdbool.h>

#include "engine/standing.h"

/*
 * Reads every *.replay in and below a folder. One that cannot be read is named and left out.
 * With MODE_COUNT it reports on the mode that has more runs.
 */
void recordings_report(const char *folder, enum mode mode, bool as_json);

#endif
