/*
 * Listens on 127.0.0.1 and starts a program for each connection, as inetd does. Unlike sshd's own
 * listener, it knows its port, when it is ready, and every connection that it must end.
 */
#ifndef HOSTING_SERVER_LISTENER_H
#define HOSTING_SERVER_LISTENER_H

#include <stdbool.h>
#include <stdint.h>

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
