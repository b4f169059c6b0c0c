#include "hosting/server/programs.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

#include "hosting/server/policy.h"
#include "util/complain.h"

#define SYSTEM_FOLDERS "/usr/sbin:/usr/bin:/usr/local/sbin:/usr/local/bin:/sbin:/bin"

enum {
    CHUNK_BYTES = 512,
    EXEC_FAILED = 127,
};

static bool is_program(struct host_path path)
{
    struct stat status;

    return stat(path.text, &status) == 0 && S_ISREG(status.st_mode) && access(path.text, X_OK) == 0;
}

/* Gives an empty path if the program is in none of the folders. */
static struct host_path search(const char *folders, const char *name)
{
    while (folders && *folders) {
        size_t length = strcspn(folders, ":");
        struct host_path found = host_path_at("%.*s/%s", (int)length, folders, name);

        if (folders[0] == '/' && is_program(found))
            return found;
        folders += length + (folders[length] == ':');
    }
    return (struct host_path){""};
}

struct host_path find_self(const char *called)
{
    struct host_path named =
        strchr(called, '/') ? host_path_at("%s", called) : search(getenv("PATH"), called);
    char *resolved = realpath(named.text, NULL);

    if (!resolved)
        die("cannot tell where this program is: call it by its full path");
    struct host_path self = host_path_at("%s", resolved);
    free(resolved);
    return self;
}

struct host_path find_game(struct host_path self)
{
    const char *slash = strrchr(self.text, '/');
    struct host_path game =
        host_path_at("%.*s/shufflecrypt", slash ? (int)(slash - self.text) : 0, self.text);

    if (!is_program(game))
        die("the game is not at %s: build or install it beside this program", game.text);
    return game;
}

struct host_path find_openssh(const char *name, const char *package)
{
    struct host_path found = search(getenv("PATH"), name);

    if (!*found.text)
        found = search(SYSTEM_FOLDERS, name);
    if (!*found.text)
        die("OpenSSH's %s is missing: install the package %s (on Debian or Ubuntu, \"apt install "
            "%s\")",
            name, package, package);
    return found;
}

void host_programs_find(struct host_programs *programs, const char *called)
{
    programs->sshd = find_openssh("sshd", "openssh-server");
    programs->ssh_keygen = find_openssh("ssh-keygen", "openssh-client");
    programs->echo = search(SYSTEM_FOLDERS, "echo"); /* sshd wants a program that root owns */
    if (!*programs->echo.text)
        die("there is no echo in " SYSTEM_FOLDERS ": install the package coreutils");
    programs->self = find_self(called);
    programs->game = find_game(programs->self);
    policy_check_quotable(programs->self.text);
    policy_check_quotable(programs->sshd.text);
    policy_check_quotable(programs->ssh_keygen.text);
}

/* The input is written before the program starts, so it must fit in a pipe. */
static int pipe_holding(const char *input)
{
    int ends[2];

    if (pipe(ends) != 0)
        return -1;
    bool written = write(ends[1], input, strlen(input)) == (ssize_t)strlen(input);
    close(ends[1]);
    if (written)
        return ends[0];
    close(ends[0]);
    return -1;
}

static _Noreturn void exec_program(const char *const argv[], const char *input, int output)
{
    int source = pipe_holding(input);

    if (source >= 0 && dup2(source, STDIN_FILENO) >= 0 && dup2(output, STDOUT_FILENO) >= 0 &&
        dup2(output, STDERR_FILENO) >= 0)
        execv(argv[0], (char *const *)argv);
    _exit(EXEC_FAILED);
}

static void gather(int source, struct text *answer)
{
    char chunk[CHUNK_BYTES];
    ssize_t length = 0;

    while ((length = read(source, chunk, sizeof chunk)) > 0 || (length < 0 && errno == EINTR))
        if (length > 0)
            text_add(answer, "%.*s", (int)length, chunk);
    while (answer->length > 0 && strchr("\r\n", answer->bytes[answer->length - 1]))
        answer->bytes[--answer->length] = '\0';
}

bool program_run(const char *const argv[], const char *input, struct text *answer)
{
    int ends[2];
    int status = 0;

    if (pipe(ends) != 0) {
        text_add(answer, "%s", strerror(errno));
        return false;
    }
    pid_t child = fork();
    if (child == 0)
        exec_program(argv, input, ends[1]);
    if (child < 0)
        text_add(answer, "%s", strerror(errno));
    close(ends[1]);
    gather(ends[0], answer);
    close(ends[0]);
    return child > 0 && waitpid(child, &status, 0) == child && status == 0;
}
