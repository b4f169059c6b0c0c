#include "host/listener.h"

#include <arpa/inet.h>
#include <errno.h>
#include <fcntl.h>
#include <inttypes.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/select.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>

#include "engine/array.h"
#include "util/complain.h"

enum {
    EXEC_FAILED = 127,
};

struct children {
    pid_t *ids;
    uint32_t count;
};

static volatile sig_atomic_t stopping;

static void note_signal(int number)
{
    if (number != SIGCHLD)
        stopping = 1;
}

/* They stay blocked outside pselect, so that none slips between a check and the wait. */
static void catch_signals(void)
{
    static const int numbers[] = {SIGINT, SIGTERM, SIGHUP, SIGCHLD};
    struct sigaction action = {.sa_handler = note_signal};

    sigemptyset(&action.sa_mask);
    for (size_t i = 0; i < COUNT_OF(numbers); i++)
        sigaddset(&action.sa_mask, numbers[i]);
    sigprocmask(SIG_BLOCK, &action.sa_mask, NULL);
    for (size_t i = 0; i < COUNT_OF(numbers); i++)
        sigaction(numbers[i], &action, NULL);
}

bool listener_open(struct listener *listener, uint32_t port)
{
    struct sockaddr_in address = {
        .sin_family = AF_INET,
        .sin_port = htons((uint16_t)port),
        .sin_addr.s_addr = htonl(INADDR_LOOPBACK),
    };
    socklen_t length = sizeof address;
    int door = socket(AF_INET, SOCK_STREAM, 0);

    if (door < 0 || fcntl(door, F_SETFD, FD_CLOEXEC) != 0 ||
        setsockopt(door, SOL_SOCKET, SO_REUSEADDR, &(int){1}, sizeof(int)) != 0 ||
        bind(door, (struct sockaddr *)&address, length) != 0 || listen(door, SOMAXCONN) != 0 ||
        getsockname(door, (struct sockaddr *)&address, &length) != 0) {
        complain("cannot listen on port %" PRIu32 ": %s; choose another with --port, or --port 0 "
                 "for any that is free",
                 port, strerror(errno));
        return false;
    }
    *listener = (struct listener){door, ntohs(address.sin_port)};
    catch_signals();
    return true;
}

static _Noreturn void become(const char *program, const char *const argv[], int connection,
                             const sigset_t *unblocked)
{
    setpgid(0, 0);
    signal(SIGTERM, SIG_DFL);
    signal(SIGTTOU, SIG_IGN); /* its complaints go to the terminal from the background */
    sigprocmask(SIG_SETMASK, unblocked, NULL);
    if (dup2(connection, STDIN_FILENO) >= 0 && dup2(connection, STDOUT_FILENO) >= 0) {
        close(connection);
        execv(program, (char *const *)argv);
    }
    _exit(EXEC_FAILED);
}

static void start_child(struct children *children, int door, const char *program,
                        const char *const argv[], const sigset_t *unblocked)
{
    int connection = accept(door, NULL, NULL);

    if (connection < 0)
        return;
    pid_t child = fork();
    if (child == 0)
        become(program, argv, connection, unblocked);
    if (child > 0) {
        setpgid(child, child);
        children->ids[children->count++] = child;
    }
    close(connection);
}

static void forget_ended(struct children *children)
{
    for (uint32_t i = children->count; i-- > 0;)
        if (waitpid(children->ids[i], NULL, WNOHANG) != 0)
            children->ids[i] = children->ids[--children->count];
}

static void end_all(const struct children *children)
{
    for (uint32_t i = 0; i < children->count; i++)
        kill(-children->ids[i], SIGTERM);
    for (uint32_t i = 0; i < children->count; i++)
        waitpid(children->ids[i], NULL, 0);
}

bool listener_serve(struct listener *listener, const char *program, const char *const argv[],
                    uint32_t most)
{
    struct children children = {.ids = calloc(most, sizeof *children.ids)};
    sigset_t unblocked;

    if (!children.ids) {
        complain("out of memory");
        return false;
    }
    sigemptyset(&unblocked);
    while (!stopping) {
        fd_set ready;

        forget_ended(&children);
        FD_ZERO(&ready);
        if (children.count < most)
            FD_SET(listener->socket, &ready);
        if (pselect(listener->socket + 1, &ready, NULL, NULL, NULL, &unblocked) > 0)
            start_child(&children, listener->socket, program, argv, &unblocked);
    }
    close(listener->socket);
    end_all(&children);
    free(children.ids);
    return true;
}
