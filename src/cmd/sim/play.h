/* The conversation of `shufflecrypt-sim play`: actions in, states out. */
#ifndef CMD_SIM_PLAY_H
#define CMD_SIM_PLAY_H

#include <stdio.h>

#include "engine/standing.h"
#include "util/complain.h"

/* The setup must exist. `record_path` may be NULL. */
enum exit_status play_lines(const struct setup *setup, const char *record_path, FILE *in,
                            FILE *out);

#endif
