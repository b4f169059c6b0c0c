/* The folder of a private server, and what this machine lets it do. */
#ifndef HOSTING_SERVER_PRIVATE_SERVER_H
#define HOSTING_SERVER_PRIVATE_SERVER_H

#include <stdbool.h>
#include <stdint.h>

#include "hosting/server/sshd.h"

#define PRIVATE_SERVER_DATA "data"

struct private_server {
    struct host_path folder; /* absolute, like the rest */
    struct host_path data;   /* the host's folder proper */
    struct host_path host_key;
    struct host_path player_key;
    struct host_path known_hosts;
    bool uses_pam;
    bool gives_terminals;
};

/* Makes what is missing under `folder`, or under the default for NULL. A failure is fatal. */
void private_server_prepare(struct private_server *server, const struct host_programs *programs,
                            const char *folder, uint32_t port);

#endif
