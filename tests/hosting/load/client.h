/* One player of the load benchmark: a real ssh on a pty, and the screen that it draws. */
#ifndef TESTS_HOSTING_LOAD_CLIENT_H
#define TESTS_HOSTING_LOAD_CLIENT_H

#include <vterm.h>

#include "hosting/rig/server.h"
#include "support/terminal/pty.h"

struct move {
    char key;
    uint32_t floor, turn; /* shown once it is made */
    int64_t sent, shown;  /* nanoseconds */
};

struct client {
    struct pty pty;
    VTerm *screen;
    struct move *moves;
    uint32_t count, sent, shown;
    uint32_t seed;
    uint64_t final_hash;
    uint64_t bytes;
    bool playing; /* the game is on the screen */
};

/* Solves `count` moves of the seed's crypt. */
void client_prepare(struct client *client, uint32_t seed, uint32_t count);
void client_connect(struct client *client, const struct server *server, const char *ssh_option);
void client_send_move(struct client *client);

/* Takes in what ssh has written, and notes the moves that it shows. */
void client_read(struct client *client);
void client_free(struct client *client);

#endif
