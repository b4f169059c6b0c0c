/* The folder of a private server, and what this machine lets it do. */
#ifndef HOST_TRIAL_H
#define HOST_TRIAL_H

#include <stdbool.h>
#include <stdint.h>

#include "host/sshd.h"

struct trial {
    struct place folder; /* absolute, like the rest */
    struct place data;   /* the host's folder proper */
    struct place host_key;
    struct place player_key;
    struct place known_hosts;
    bool uses_pam;
    bool gives_terminals;
};

/* Makes what is missing under `folder`, or under the default for NULL. Complains on failure. */
bool trial_prepare(struct trial *trial, const struct toolkit *toolkit, const char *folder,
                   uint32_t port);

#endif
