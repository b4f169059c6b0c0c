/* Who is at the other end, from what sshd tells its forced command. */
#ifndef HOSTING_LOGIN_CALLER_H
#define HOSTING_LOGIN_CALLER_H

#include <stdbool.h>

#include "hosting/players/player.h"
#include "hosting/players/seats.h"
#include "util/lines.h"

enum {
    FINGERPRINT_BYTES = 64,
};

struct caller {
    char method[4 * LINE_BYTES_MAX]; /* "publickey TYPE BASE64", or how a guest got in */
    char address[ADDRESS_BYTES];
    /* caller_identify sets these. */
    char fingerprint[FINGERPRINT_BYTES]; /* empty for a guest */
    struct player player;
};

/* Reads a file that only the account logged in to may read. */
void caller_read(struct caller *caller);

/* Finds the key's player, or else a new guest. */
void caller_identify(struct caller *caller);

/*
 * Writes the address that limits count, from SSH_CONNECTION. One subscriber has a whole /64 of
 * IPv6, so that counts as one address.
 */
void caller_address(const char *connection, struct text *address);

#endif
