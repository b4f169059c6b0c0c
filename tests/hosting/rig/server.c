#include "hosting/rig/server.h"

#include <arpa/inet.h>
#include <fcntl.h>
#include <grp.h>
#include <netinet/in.h>
#include <poll.h>
#include <pwd.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/socket.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>
#ifdef __linux__
#include <sys/prctl.h>
#endif

#include "hosting/players/presence.h"
#include "support/test.h"

enum {
    LOOK_EVERY = 10,
    LOOKS_MAX = 6000,
    LIFE_SECONDS = 3600,
};

void keep_waiting(uint32_t *looks, const char *what)
{
    if (++*looks > LOOKS_MAX)
        fail_msg("gave up waiting for %s", what);
    poll(NULL, 0, LOOK_EVERY);
}

int server_setup(void **state)
{
    struct server *server = calloc(1, sizeof *server);

    if (server == NULL)
        return -1;
    server->scratch = folder_make();
    *state = server;
    return 0;
}

static void end_game(void *context, const struct seat *seat, pid_t process)
{
    (void)context, (void)seat;
    if (process != 0)
        kill(process, SIGKILL);
}

int server_teardown(void **state)
{
    struct server *server = *state;

    if (server->process != 0)
        server_stop(server, SIGTERM);
    if (server->data.text[0] != '\0') {
        seats_visit(server->data.text, end_game, NULL);
        server_wait_for_games(server, 0);
    }
    folder_remove(&server->scratch);
    free(server);
    return 0;
}

static _Noreturn void become_server(const char *const argv[], const char *as, const char *log)
{
    const struct passwd *account = as != NULL ? getpwnam(as) : NULL;
    const int output = open(log, O_WRONLY | O_APPEND);

    dup2(output, STDOUT_FILENO);
    dup2(output, STDERR_FILENO);
    if (account != NULL &&
        (setgroups(0, NULL) != 0 || setgid(account->pw_gid) != 0 || setuid(account->pw_uid) != 0))
        _exit(126);
#ifdef __linux__
    prctl(PR_SET_PDEATHSIG, SIGTERM);
#endif
    alarm(LIFE_SECONDS);
    execvp(argv[0], (char *const *)argv);
    _exit(127);
}

char *server_log(const struct server *server)
{
    const struct path log = path_in(&server->scratch, "log");

    return file_read(&log, NULL);
}

void server_start(struct server *server, const char *const argv[], const char *as,
                  const char *ready)
{
    const struct path log = path_in(&server->scratch, "log");
    bool started = false;

    file_write_text(&log, "");
    server->process = fork();
    assert_true(server->process >= 0);
    if (server->process == 0)
        become_server(argv, as, log.text);
    for (uint32_t looks = 0; !started; keep_waiting(&looks, "the server")) {
        const bool ended = waitpid(server->process, NULL, WNOHANG) != 0;
        char *said = server_log(server);

        if (ended) {
            server->process = 0;
            fail_msg("the server ended: %s", said);
        }
        started = strstr(said, ready) != NULL;
        free(said);
    }
}

static size_t append(const char **argv, size_t count, const char *const more[])
{
    while (more != NULL && *more != NULL)
        argv[count++] = *more++;
    argv[count] = NULL;
    return count;
}

void server_try_as(struct server *server, const char *program, const char *as,
                   const char *const options[])
{
    const struct path folder = path_in(&server->scratch, "try");
    const char *argv[32];

    append(
        argv,
        append(argv, 0,
               LIST(program, "try", "--port", "0", "--dir", folder.text, "--memory", MEMORY_LIMIT)),
        options);
    server->data = path_in(&folder, "data");
    server->known_hosts = path_in(&folder, "known_hosts");
    server_start(server, argv, as, "Ctrl-C");

    char *said = server_log(server);
    const char *login = strstr(said, "' -p ");

    assert_non_null(login);
    assert_int_equal(sscanf(login, "' -p %7s %31[^@]", server->port, server->account), 2);
    free(said);
}

void server_try(struct server *server, const char *const options[])
{
    server_try_as(server, HOST_PROGRAM, NULL, options);
}

int server_stop(struct server *server, int signal_number)
{
    int status = 0;

    kill(server->process, signal_number);
    waitpid(server->process, &status, 0);
    server->process = 0;
    return WIFEXITED(status) ? WEXITSTATUS(status) : 128 + WTERMSIG(status);
}

int listen_anywhere(char port[8])
{
    struct sockaddr_in address = {.sin_family = AF_INET, .sin_addr.s_addr = htonl(INADDR_LOOPBACK)};
    socklen_t length = sizeof address;
    const int door = socket(AF_INET, SOCK_STREAM, 0);

    assert_int_equal(bind(door, (struct sockaddr *)&address, length), 0);
    assert_int_equal(listen(door, 1), 0);
    assert_int_equal(getsockname(door, (struct sockaddr *)&address, &length), 0);
    fcntl(door, F_SETFD, FD_CLOEXEC);
    snprintf(port, 8, "%u", ntohs(address.sin_port));
    return door;
}

struct path server_key(const struct server *server, const char *key)
{
    const struct path path = path_in(&server->scratch, key);

    if (access(path.text, F_OK) != 0) {
        struct finished made = process_run(
            LIST("ssh-keygen", "-q", "-t", "ed25519", "-N", "", "-f", path.text), NULL, NULL);

        assert_int_equal(made.status, 0);
        finished_free(&made);
    }
    return path;
}

/* The client reads no file but these, and asks no agent. The key exchange is the cheapest. */
void ssh_line_for(struct ssh_line *line, const struct server *server, const char *key,
                  const char *const flags[], const char *command)
{
    snprintf(line->words[0], sizeof line->words[0], "UserKnownHostsFile=%s",
             server->known_hosts.text);
    snprintf(line->words[1], sizeof line->words[1], "IdentityFile=%s",
             key != GUEST ? server_key(server, key).text : "none");
    snprintf(line->words[2], sizeof line->words[2], "%s@127.0.0.1", server->account);

    /* Of two values for one option, ssh takes the first. */
    size_t count = append(line->argv, append(line->argv, 0, LIST("ssh")), flags);
    count = append(line->argv, count,
                   LIST("-F", "/dev/null", "-p", server->port, "-o", line->words[0], "-o",
                        line->words[1], "-oGlobalKnownHostsFile=/dev/null",
                        "-oStrictHostKeyChecking=yes", "-oIdentitiesOnly=yes",
                        "-oIdentityAgent=none", "-oKexAlgorithms=curve25519-sha256"));
    append(line->argv, count, LIST(line->words[2], "--", command));
}

struct finished ssh_run(const struct server *server, const char *key, const char *const flags[],
                        const char *command, const char *input)
{
    struct ssh_line line;

    ssh_line_for(&line, server, key, flags, command);
    return process_run(line.argv, NULL, input);
}

void ssh_expect(const struct server *server, const char *key, const char *command, int status,
                const char *words)
{
    struct finished run = ssh_run(server, key, NULL, command, NULL);

    if (run.status != status || (strstr(run.out, words) == NULL && strstr(run.err, words) == NULL))
        fail_msg("wanted %d and \"%s\", got %d:\n%s%s", status, words, run.status, run.out,
                 run.err);
    finished_free(&run);
}

struct terminal *ssh_terminal(const struct server *server, const char *key, const char *command)
{
    struct ssh_line line;
    char options[256];

    snprintf(options, sizeof options, "--set repeat_guard=off %s", command);
    ssh_line_for(&line, server, key, LIST("-t"), options);
    return TERMINAL(.argv = line.argv);
}

struct terminal *ssh_play(const struct server *server, const char *key, const char *command)
{
    struct terminal *terminal = ssh_terminal(server, key, command);

    terminal_wait_for(terminal, "Floor ");
    return terminal;
}

struct finished server_tend(const struct server *server, const char *subcommand,
                            const char *operand)
{
    return process_run(LIST(HOST_PROGRAM, subcommand, "--dir", server->data.text, operand), NULL,
                       NULL);
}

struct games {
    pid_t *processes;
    size_t count, most;
};

static void count_game(void *context, const struct seat *seat, pid_t process)
{
    struct games *games = context;

    (void)seat;
    if (games->count < games->most)
        games->processes[games->count] = process;
    games->count++;
}

size_t server_games(const struct server *server, pid_t *games, size_t most)
{
    struct games found = {.most = most};

    found.processes = games;
    assert_true(seats_visit(server->data.text, count_game, &found));
    return found.count;
}

void server_wait_for_games(const struct server *server, size_t count)
{
    for (uint32_t looks = 0; server_games(server, NULL, 0) != count;)
        keep_waiting(&looks, "games to start or end");
}

pid_t server_only_game(const struct server *server)
{
    pid_t game = 0;

    assert_int_equal(server_games(server, &game, 1), 1);
    return game;
}
