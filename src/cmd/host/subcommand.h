/* The subcommands of shufflecrypt-host. */
#ifndef CMD_HOST_SUBCOMMAND_H
#define CMD_HOST_SUBCOMMAND_H

#include "hosting/server/policy.h"
#include "util/complain.h"

struct host_call {
    const char *program; /* argv[0] */
    const char *operand; /* or NULL */
    struct policy policy;
};

/* A failure in any of these ends the program. */
void host_try(struct host_call *call);
void host_config(struct host_call *call);
void host_session(struct host_call *call);
void host_status(struct host_call *call);
void host_entries(struct host_call *call);
void host_strike(struct host_call *call);
void host_bar(struct host_call *call);
void host_unbar(struct host_call *call);
void host_dismiss(struct host_call *call);

void host_try_defaults(struct policy *policy);

#endif
