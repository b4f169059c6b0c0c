/* The subcommands of shufflecrypt-sim. Each has its own file, and a row in main.c. */
#ifndef CMD_SIM_SUBCOMMAND_H
#define CMD_SIM_SUBCOMMAND_H

#include <stdio.h>

#include "engine/standing.h"
#include "util/complain.h"

/* argv[0] is the subcommand's name. */
enum exit_status play_main(int argc, char **argv);
enum exit_status map_main(int argc, char **argv);
enum exit_status solve_main(int argc, char **argv);
enum exit_status verify_main(int argc, char **argv);
enum exit_status audit_main(int argc, char **argv);
enum exit_status balance_main(int argc, char **argv);
enum exit_status bench_main(int argc, char **argv);

/* play.c: the conversation of `shufflecrypt-sim play`: actions in, states out. */

/* The setup must exist. `record_path` may be NULL. */
enum exit_status play_lines(const struct setup *setup, const char *record_path, FILE *in,
                            FILE *out);

#endif
