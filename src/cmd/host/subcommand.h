/* The subcommands of shufflecrypt-host. */
#ifndef CMD_HOST_SUBCOMMAND_H
#define CMD_HOST_SUBCOMMAND_H

#include <stdint.h>

#include "hosting/server/policy.h"
#include "util/complain.h"

struct host_call {
    const char *program; /* argv[0] */
    const char *operand; /* or NULL */
    struct policy policy;
};

struct host_subcommand {
    const char *name;
    const char *operand; /* its name in the help, or NULL; in brackets if it may be left out */
    const char *summary;
    const char *footer;
    uint32_t options;                            /* of enum policy_options */
    void (*set_defaults)(struct policy *policy); /* or NULL */
    void (*run)(struct host_call *call);         /* a failure ends the program */
};

extern const struct host_subcommand try_subcommand;
extern const struct host_subcommand config_subcommand;
extern const struct host_subcommand session_subcommand;
extern const struct host_subcommand status_subcommand;
extern const struct host_subcommand entries_subcommand;
extern const struct host_subcommand strike_subcommand;
extern const struct host_subcommand bar_subcommand;
extern const struct host_subcommand unbar_subcommand;
extern const struct host_subcommand dismiss_subcommand;

#endif
