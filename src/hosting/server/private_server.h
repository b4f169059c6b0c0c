/* The folder of a private server, and what this machine lets it do. */
#ifndef HOSTING_SERVER_PRIVATE_SERVER_H
#define HOSTING_SERVER_PRIVATE_SERVER_H

#include <stdbool.h>
#include <stdint.h>

#include "hosting/server/programs.h"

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

/*
 * Listens on 127.0.0.1 and starts a program for each connection, as inetd does. Unlike sshd's own
 * listener, it knows its port, when it is ready, and every connection that it must end.
 */

struct listener {
    int socket;
    uint32_t port;
};

/* Port 0 takes a free one. From here on a signal to stop waits for listener_serve. */
void listener_open(struct listener *listener, uint32_t port);

struct listener_config {
    const char *const *argv;         /* started for each connection */
    uint32_t most;                   /* at once */
    const char *const *stop_command; /* a command that asks those still connected to end */
};

/* Serves until SIGINT, SIGTERM or SIGHUP, and then ends every connection. */
void listener_serve(struct listener *listener, const struct listener_config *config);

#endif
