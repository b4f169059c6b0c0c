/* Starts the game for a player, with a clean environment and limits on its resources. */
#ifndef HOSTING_LOGIN_LAUNCH_H
#define HOSTING_LOGIN_LAUNCH_H

#include "hosting/folder/path.h"
#include "hosting/login/request.h"
#include "hosting/players/launch_env.h"
#include "hosting/server/policy.h"
#include "util/complain.h"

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
