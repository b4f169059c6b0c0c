/* The forced command. It checks everything, and then becomes the game. */
#include <errno.h>
#include <fcntl.h>
#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>
#include <unistd.h>

#include "host/admission.h"
#include "host/caller.h"
#include "host/environment.h"
#include "host/folder.h"
#include "host/programs.h"
#include "host/request.h"
#include "host/subcommand.h"
#include "store/hosted/ticket.h"

extern char **environ;

enum {
    WHY_BYTES = 256,
    HELP_BYTES = 2048,
};

/* Opened before root's rights are given up, since the game's account may not reach a build tree. */
static int open_game(const char *called)
{
    struct spot self;
    struct spot game;

    if (!find_self(called, &self) || !find_game(self, &game))
        return -1;
    int file = open(game.path, O_RDONLY | O_CLOEXEC);
    if (file < 0)
        complain("cannot open %s: %s", game.path, strerror(errno));
    return file;
}

static bool read_request(const struct policy *policy, struct request *request)
{
    const char *command = getenv("SSH_ORIGINAL_COMMAND");
    struct text why = TEXT_OF_SIZE(WHY_BYTES);

    if (request_match(command ? command : "", request, &why))
        return true;
    complain("%s; see \"ssh %s -- --help\"", why.bytes, policy->login);
    return false;
}

static void print_help(const struct policy *policy)
{
    struct text options = TEXT_OF_SIZE(HELP_BYTES);

    request_describe(&options);
    printf("Usage: ssh -t %s -- [OPTION]...\n"
           "Plays Shufflecrypt. Your SSH key is your account, and your run waits for you.\n\n%s",
           policy->login, options.bytes);
}

static bool issue_ticket(const struct policy *policy, const struct player *player, bool playing)
{
    enum limit own_disk = player_is_guest(player) ? LIMIT_GUEST_DISK : LIMIT_PLAYER_DISK;
    struct ticket ticket = {
        .player = *player,
        .login = policy->login,
        .playing = playing,
        .idle_seconds = policy->limits[LIMIT_IDLE],
        .own_disk_kib = policy->limits[own_disk],
        .total_disk_mib = policy->limits[LIMIT_TOTAL_DISK],
        .guests_kept = policy->limits[LIMIT_GUESTS_KEPT],
    };

    return environment_clean() && ticket_issue(&ticket);
}

static bool limit_resources(const struct policy *policy)
{
    rlim_t bytes = (rlim_t)policy->limits[LIMIT_MEMORY] * MIB;
    struct rlimit memory;

    if (getrlimit(RLIMIT_DATA, &memory) != 0)
        return false;
    if (bytes > 0 && bytes < memory.rlim_max)
        memory = (struct rlimit){bytes, bytes};
    return setrlimit(RLIMIT_CORE, &(struct rlimit){0, 0}) == 0 &&
           setrlimit(RLIMIT_DATA, &memory) == 0;
}

static void become_game(int game, const struct policy *policy, struct request *request)
{
    char *argv[1 + REQUEST_OPTIONS_MAX + 2] = {"shufflecrypt"};
    size_t count = 1;

    for (size_t i = 0; i < request->count; i++)
        argv[count++] = request->options[i];
    if (request->kind < REQUEST_PRINT && !request->plain && !isatty(STDIN_FILENO)) {
        fprintf(stderr, "Playing line by line. For the full screen, add -t: ssh -t %s\n",
                policy->login);
        argv[count] = "--plain";
    }
    if (limit_resources(policy))
        fexecve(game, argv, environ);
}

static enum exit_status serve(int game, const struct policy *policy, struct caller *caller)
{
    struct request request;

    if (!read_request(policy, &request))
        return EXIT_WRONG_CALL;
    if (request.kind == REQUEST_HELP) {
        print_help(policy);
        return EXIT_OK;
    }
    bool playing = request.kind == REQUEST_PLAY;
    if (!caller_identify(caller) || !admit(policy, caller, playing))
        return EXIT_FAILED;
    if (issue_ticket(policy, &caller->player, playing))
        become_game(game, policy, &request);
    complain("cannot start the game (%s): tell the host's administrator", strerror(errno));
    return EXIT_FAILED;
}

static enum exit_status run_session(struct call *call)
{
    struct caller caller = {0};

    if (!caller_read(&caller))
        return EXIT_FAILED;
    int game = open_game(call->program);
    if (game < 0)
        return EXIT_FAILED;
    enum exit_status status =
        folder_enter(call->policy.folder) ? serve(game, &call->policy, &caller) : EXIT_FAILED;
    close(game);
    return status;
}

const struct subcommand session_subcommand = {
    .name = "session",
    .summary = "Admit one player and start their game: sshd's forced command.",
    .options = TAKES_FOLDER | TAKES_LOGIN | TAKES_LIMITS,
    .run = run_session,
};
