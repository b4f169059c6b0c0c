/* The subcommands of shufflecrypt-sim. Each has its own file, and a row in main.c. */
#ifndef CMD_SIM_SUBCOMMAND_H
#define CMD_SIM_SUBCOMMAND_H

#include "util/complain.h"

/* argv[0] is the subcommand's name. */
enum exit_status play_main(int argc, char **argv);
enum exit_status map_main(int argc, char **argv);
enum exit_status solve_main(int argc, char **argv);
enum exit_status verify_main(int argc, char **argv);
enum exit_status audit_main(int argc, char **argv);
enum exit_status balance_main(int argc, char **argv);
enum exit_status bench_main(int argc, char **argv);

#endif
