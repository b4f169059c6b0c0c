/* The forced command. It checks everything, and then becomes the game. */
#include <stdlib.h>

#include "cmd/host/subcommand.h"
#include "hosting/login/login.h"
#include "hosting/players/presence.h"

enum {
    WHY_BYTES = 256,
    HELP_BYTES = 2048,
};

static void read_request(const struct policy *policy, struct ssh_request *request)
{
    const char *command = getenv("SSH_ORIGINAL_COMMAND");
    struct text why = TEXT_OF_SIZE(WHY_BYTES);

    if (!request_match(command ? command : "", request, &why))
        die_usage("%s; see \"ssh %s -- --help\"", why.bytes, policy->login);
}

static void print_help(const struct policy *policy)
{
    struct text options = TEXT_OF_SIZE(HELP_BYTES);

    request_describe(&options);
    printf("Usage: ssh -t %s -- [OPTION]...\n"
           "Plays Shufflecrypt. Your SSH key is your account, and your run waits for you.\n\n%s\n",
           policy->login, options.bytes);
    advise_on_keys(policy, stdout);
}

void host_session(struct host_call *call)
{
    const struct policy *policy = &call->policy;
    struct caller caller = {0};
    struct ssh_request request;
    struct program game;

    caller_read(&caller);
    launch_open_game(call->program, &game);
    folder_enter(policy->folder);
    read_request(policy, &request);
    if (request.kind == REQUEST_HELP) {
        print_help(policy);
        return;
    }
    caller_identify(&caller);

    const bool playing = request.kind == REQUEST_PLAY;
    const struct launch_env launch = launch_variables(policy, &caller.player, playing);

    /* Admission ends the player's older game, which a call that the game refuses must not do. */
    if (playing && request.count > 0 && connection_is_open(&caller.player))
        launch_dry_run(&game, policy, launch, &request);
    admit(policy, &caller, playing);
    launch_game(&game, policy, &launch, &request);
}
