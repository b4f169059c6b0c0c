/* An audit's findings, for people and for programs. The tally must be sorted. */
#ifndef CMD_SIM_AUDIT_REPORT_H
#define CMD_SIM_AUDIT_REPORT_H

#include "cmd/sim/audit/tally.h"

void audit_report_text(const struct tally *tally);
void audit_report_json(const struct tally *tally);

#endif
