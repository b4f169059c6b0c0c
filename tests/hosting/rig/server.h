/* A real sshd on a free port of 127.0.0.1, and real ssh clients for it. It dies with the test. */
#ifndef TESTS_HOSTING_RIG_SERVER_H
#define TESTS_HOSTING_RIG_SERVER_H

#include <stdbool.h>
#include <stdint.h>
#include <sys/types.h>

#include "support/folder.h"
#include "support/process.h"
#include "support/terminal/terminal.h"

/* Shadow memory alone is past any limit. */
#ifdef __SANITIZE_ADDRESS__
#define MEMORY_LIMIT "0"
#else
#define MEMORY_LIMIT "64"
#endif

#define GUEST NULL

struct server {
    struct path scratch; /* keys, the log, and try's folder */
    struct path data;    /* the host's folder */
    struct path known_hosts;
    char account[32];
    char port[8];
    pid_t process;
};

/* A cmocka fixture: *state points to a struct server that has yet to be started. */
int server_setup(void **state);
int server_teardown(void **state);
#define WITH_SERVER(test) cmocka_unit_test_setup_teardown(test, server_setup, server_teardown)

/* Starts `try` with these further options, which may be NULL. `as` is an account, or NULL. */
void server_try(struct server *server, const char *const options[]);
void server_try_as(struct server *server, const char *program, const char *as,
                   const char *const options[]);

/* Starts any server, and waits until it has printed `ready`. */
void server_start(struct server *server, const char *const argv[], const char *as,
                  const char *ready);

/* All that it has printed. The caller frees it. */
char *server_log(const struct server *server);

/* Gives its exit status. */
int server_stop(struct server *server, int signal_number);

/* Listens on a free port of 127.0.0.1, and writes its number. */
int listen_anywhere(char port[8]);

/* A key is known by any name, and made at its first use. */
struct path server_key(const struct server *server, const char *key);

struct ssh_line {
    const char *argv[64];
    char words[3][600];
};

/* `flags` are ssh's and `command` is the player's. Either may be NULL. */
void ssh_line_for(struct ssh_line *line, const struct server *server, const char *key,
                  const char *const flags[], const char *command);

struct finished ssh_run(const struct server *server, const char *key, const char *const flags[],
                        const char *command, const char *input);

/* Runs ssh without a terminal or input. It must end so, and print that on either output. */
void ssh_expect(const struct server *server, const char *key, const char *command, int status,
                const char *words);

/* ssh -t on a terminal, with the repeat guard off. */
struct terminal *ssh_terminal(const struct server *server, const char *key, const char *command);

/* The same, once the game is on the screen. */
struct terminal *ssh_play(const struct server *server, const char *key, const char *command);

/* Runs a subcommand on the server's folder. */
struct finished server_tend(const struct server *server, const char *subcommand,
                            const char *operand);

/* The processes of the games that are running. */
size_t server_games(const struct server *server, pid_t *games, size_t most);
void server_wait_for_games(const struct server *server, size_t count);
pid_t server_only_game(const struct server *server);

/* Sleeps a moment between two looks, and fails the test once it has waited far too long. */
void keep_waiting(uint32_t *looks, const char *what);

#endif
