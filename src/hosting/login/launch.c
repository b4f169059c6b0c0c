#include "hosting/login/login.h"

#include <errno.h>
#include <fcntl.h>
#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include "hosting/server/programs.h"

/* curses makes a path of TERM, so it gets no slash. */
#define WORD_LETTERS "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789._+-"

extern char **environ;

enum {
    WORD_BYTES = 48,
};

struct env_word {
    char text[WORD_BYTES];
};

/* Empty if the variable is unset, or is anything but a short, plain word. */
static struct env_word word_from(const char *variable)
{
    const char *value = getenv(variable);
    size_t length = value ? strspn(value, WORD_LETTERS) : 0;
    struct env_word word = {""};

    if (length > 0 && length < sizeof word.text && value[length] == '\0' && value[0] != '.')
        memcpy(word.text, value, length);
    return word;
}

static bool set_unless_empty(const char *variable, const char *value)
{
    return !*value || setenv(variable, value, 1) == 0;
}

/* The game gets nothing from sshd's environment, and three checked words from the client's. */
static bool clean_environment(void)
{
    static char *nothing[] = {NULL};
    struct env_word term = word_from("TERM");
    struct env_word colours = word_from("COLORTERM");
    struct env_word no_colour = word_from("NO_COLOR");

    environ = nothing;
    return set_unless_empty("TERM", *term.text ? term.text : "unknown") &&
           set_unless_empty("COLORTERM", colours.text) &&
           set_unless_empty("NO_COLOR", no_colour.text) && set_unless_empty("LANG", "C.UTF-8") &&
           set_unless_empty("TZ", "UTC0");
}

void launch_open_game(const char *called, struct program *game)
{
    game->path = find_game(find_self(called));
    game->file = open(game->path.text, O_RDONLY | O_CLOEXEC);
    if (game->file < 0)
        die("cannot open %s: %s", game->path.text, strerror(errno));
}

/* Where there is no fexecve, the game's account must be able to reach the program. */
static void exec_program(const struct program *game, char *const argv[])
{
#if defined(__APPLE__) || defined(__OpenBSD__)
    execve(game->path.text, argv, environ);
#else
    fexecve(game->file, argv, environ);
#endif
}

struct launch_env launch_variables(const struct policy *policy, const struct player *player,
                                   bool playing)
{
    enum limit own_disk = player_is_guest(player) ? LIMIT_GUEST_DISK : LIMIT_PLAYER_DISK;

    return (struct launch_env){
        .player = *player,
        .login = policy->login,
        .playing = playing,
        .idle_seconds = policy->limits[LIMIT_IDLE],
        .own_disk_kib = policy->limits[own_disk],
        .total_disk_mib = policy->limits[LIMIT_TOTAL_DISK],
        .guests_kept = policy->limits[LIMIT_GUESTS_KEPT],
    };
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

void launch_game(const struct program *game, const struct policy *policy,
                 const struct launch_env *launch, struct ssh_request *request)
{
    char *argv[1 + REQUEST_OPTIONS_MAX + 2] = {"shufflecrypt"};
    size_t count = 1;

    for (size_t i = 0; i < request->count; i++)
        argv[count++] = request->options[i];
    if (request->kind < REQUEST_PRINT && !request->plain && !launch->dry_run &&
        !isatty(STDIN_FILENO)) {
        fprintf(stderr, "Playing line by line. For the full screen, add -t: ssh -t %s\n",
                policy->login);
        argv[count] = "--plain";
    }
    if (clean_environment() && launch_env_issue(launch) && limit_resources(policy))
        exec_program(game, argv);
    die("cannot start the game (%s): tell the host's administrator", strerror(errno));
}

void launch_dry_run(const struct program *game, const struct policy *policy,
                    struct launch_env launch, struct ssh_request *request)
{
    int status = 0;
    pid_t child = fork();

    if (child == 0) {
        launch.dry_run = true;
        launch_game(game, policy, &launch, request);
    }
    if (child < 0 || waitpid(child, &status, 0) != child || !WIFEXITED(status))
        die("cannot check your options: try again, or tell the host's administrator");
    if (WEXITSTATUS(status) != EXIT_OK)
        exit(WEXITSTATUS(status));
}
