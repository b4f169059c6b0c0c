/* The steps of a login, in order. A step that fails tells the player why, and exits. */
#ifndef HOSTING_LOGIN_LOGIN_H
#define HOSTING_LOGIN_LOGIN_H

#include <stdbool.h>

#include "hosting/folder/path.h"
#include "hosting/login/request.h"
#include "hosting/players/launch_env.h"
#include "hosting/players/player.h"
#include "hosting/players/presence.h"
#include "hosting/server/policy.h"
#include "util/complain.h"
#include "util/lines.h"

/* caller.c: who is at the other end, from what sshd tells its forced command. */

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

/* admission.c: the limits that are checked at login. */

/*
 * Gives the player a seat and a folder for as long as this process lives, or tells them why not and
 * exits. A player who has come to play first displaces their own older game.
 */
void admit(const struct policy *policy, const struct caller *caller, bool playing);

/* Tells a player how to choose which of their keys they play as. */
void advise_on_keys(const struct policy *policy, FILE *out);

/* launch.c: starts the game for a player, with a clean environment and limits on its resources. */

struct program {
    struct host_path path;
    int file;
};

/* Call it while still root: the game's account may not reach it. */
void launch_open_game(const char *called, struct program *game);

struct launch_env launch_variables(const struct policy *policy, const struct player *player,
                                   bool playing);

/* Replaces this process with the game. */
_Noreturn void launch_game(const struct program *game, const struct policy *policy,
                           const struct launch_env *launch, struct ssh_request *request);

/* Runs the game only to learn whether it accepts the options. If not, exits as it did. */
void launch_dry_run(const struct program *game, const struct policy *policy,
                    struct launch_env launch, struct ssh_request *request);

#endif
