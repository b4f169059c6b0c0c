/* Starts the game for a player, with a ticket, a clean environment and limits. */
#ifndef HOSTING_LOGIN_LAUNCH_H
#define HOSTING_LOGIN_LAUNCH_H

#include "hosting/folder/path.h"
#include "hosting/login/request.h"
#include "hosting/players/launch_env.h"
#include "hosting/server/policy.h"
#include "util/complain.h"

struct program {
    struct spot spot;
    int file;
};

/* Complains on failure. Call it while still root: the game's account may not reach it. */
bool launch_open_game(const char *called, struct program *game);

struct ticket launch_ticket(const struct policy *policy, const struct player *player, bool playing);

/* Becomes the game, or complains. */
void launch_game(const struct program *game, const struct policy *policy,
                 const struct ticket *ticket, struct request *request);

/* Runs the game only for its verdict on the options. */
enum exit_status launch_rehearsal(const struct program *game, const struct policy *policy,
                                  struct ticket ticket, struct request *request);

#endif
