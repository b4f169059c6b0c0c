/* The subcommands of shufflecrypt-host. */
#ifndef CMD_HOST_SUBCOMMAND_H
#define CMD_HOST_SUBCOMMAND_H

#include <stdint.h>

#include "hosting/server/policy.h"
#include "util/complain.h"

struct call {
    const char *program; /* argv[0] */
    const char *operand; /* or NULL */
    struct policy policy;
};

struct subcommand {
    const char *name;
    const char *operand; /* its name in the help, or NULL; in brackets if it may be left out */
    const char *summary;
    const char *footer;
    uint32_t options;                            /* of enum policy_options */
    void (*set_defaults)(struct policy *policy); /* or NULL */
    enum exit_status (*run)(struct call *call);
};

extern const struct subcommand try_subcommand;
extern const struct subcommand config_subcommand;
extern const struct subcommand session_subcommand;
extern const struct subcommand status_subcommand;
extern const struct subcommand entries_subcommand;
extern const struct subcommand strike_subcommand;
extern const struct subcommand bar_subcommand;
extern const struct subcommand unbar_subcommand;
extern const struct subcommand dismiss_subcommand;

#endif
