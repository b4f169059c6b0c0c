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

static bool search(const char *folders, const char *name, struct host_path *found)
{
    while (folders && *folders) {
        size_t length = strcspn(folders, ":");

        *found = host_path_at("%.*s/%s", (int)length, folders, name);
        if (folders[0] == '/' && is_program(*found))
            return true;
        folders += length + (folders[length] == ':');
    }
    return false;
}

bool find_self(const char *called, struct host_path *self)
{
    struct host_path named = host_path_at("%s", called);
    char *resolved = NULL;

    if (strchr(called, '/') || search(getenv("PATH"), called, &named))
        resolved = realpath(named.text, NULL);
    if (!resolved) {
        complain("cannot tell where this program is: call it by its full path");
        return false;
    }
    *self = host_path_at("%s", resolved);
    free(resolved);
    return true;
}

bool find_game(struct host_path self, struct host_path *game)
{
    const char *slash = strrchr(self.text, '/');

    *game = host_path_at("%.*s/shufflecrypt", slash ? (int)(slash - self.text) : 0, self.text);
    if (is_program(*game))
        return true;
    complain("the game is not at %s: build or install it beside this program", game->text);
    return false;
}

static bool find_openssh(const char *name, const char *package, struct host_path *found)
{
    if (search(getenv("PATH"), name, found) || search(SYSTEM_FOLDERS, name, found))
        return true;
    complain("OpenSSH's %s is missing: install the package %s (on Debian or Ubuntu, "
             "\"apt install %s\")",
             name, package, package);
    return false;
}

bool find_ssh_keygen(struct host_path *ssh_keygen)
{
    return find_openssh("ssh-keygen", "openssh-client", ssh_keygen);
}

/* Looks only in the system's folders, since sshd wants a program that root owns. */
static bool find_echo(struct host_path *echo)
{
    if (search(SYSTEM_FOLDERS, "echo", echo))
        return true;
    complain("there is no echo in " SYSTEM_FOLDERS ": install the package coreutils");
    return false;
}

bool host_programs_find(struct host_programs *programs, const char *called)
{
    return find_openssh("sshd", "openssh-server", &programs->sshd) &&
           find_ssh_keygen(&programs->ssh_keygen) && find_echo(&programs->echo) &&
           find_self(called, &programs->self) && find_game(programs->self, &programs->game) &&
           policy_can_quote(programs->self.text) && policy_can_quote(programs->sshd.text) &&
           policy_can_quote(programs->ssh_keygen.text);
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
