/* The subcommands of shufflecrypt-sim. Each is a file with one descriptor, listed in main.c. */
#ifndef CMD_SIM_SUBCOMMAND_H
#define CMD_SIM_SUBCOMMAND_H

#include "util/complain.h"

struct subcommand {
    const char *name;
    const char *summary;
    /* argv[0] is the subcommand's name. */
    enum exit_status (*run)(int argc, char **argv);
};

extern const struct subcommand play_subcommand;
extern const struct subcommand map_subcommand;
extern const struct subcommand solve_subcommand;
extern const struct subcommand verify_subcommand;
extern const struct subcommand audit_subcommand;
extern const struct subcommand balance_subcommand;
extern const struct subcommand bench_subcommand;

#endif
