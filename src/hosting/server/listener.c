#include "hosting/server/private_server.h"

#include <arpa/inet.h>
#include <errno.h>
#include <fcntl.h>
#include <inttypes.h>
#include <netinet/in.h>
#include <poll.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/select.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>

#include "engine/array.h"
#include "hosting/server/programs.h"
#include "util/complain.h"

enum {
    EXEC_FAILED = 127,
    PAUSE_MILLISECONDS = 10,
    PAUSES_BEFORE_DROPPING = 200,
    PAUSES_BEFORE_KILLING = 700,
};

struct child {
    pid_t process;
    int connection;
};

struct service {
    const struct listener_config *config;
    sigset_t unblocked;
    struct child *children;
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

void listener_open(struct listener *listener, uint32_t port)
{
    struct sockaddr_in address = {
        .sin_family = AF_INET,
        .sin_port = htons((uint16_t)port),
        .sin_addr.s_addr = htonl(INADDR_LOOPBACK),
    };
    socklen_t length = sizeof address;
    int fd = socket(AF_INET, SOCK_STREAM, 0);

    if (fd < 0 || fcntl(fd, F_SETFD, FD_CLOEXEC) != 0 ||
        setsockopt(fd, SOL_SOCKET, SO_REUSEADDR, &(int){1}, sizeof(int)) != 0 ||
        bind(fd, (struct sockaddr *)&address, length) != 0 || listen(fd, SOMAXCONN) != 0 ||
        getsockname(fd, (struct sockaddr *)&address, &length) != 0)
        die("cannot listen on port %" PRIu32 ": %s; choose another with --port, or --port 0 "
            "for any that is free",
            port, strerror(errno));
    *listener = (struct listener){fd, ntohs(address.sin_port)};
    catch_signals();
}

static _Noreturn void exec_program(const struct service *service, int connection)
{
    setpgid(0, 0);            /* out of the reach of Ctrl-C */
    signal(SIGTTOU, SIG_IGN); /* its complaints reach the terminal from the background */
    sigprocmask(SIG_SETMASK, &service->unblocked, NULL);
    if (dup2(connection, STDIN_FILENO) >= 0 && dup2(connection, STDOUT_FILENO) >= 0)
        execv(service->config->argv[0], (char *const *)service->config->argv);
    _exit(EXEC_FAILED);
}

static void start_child(struct service *service, int fd)
{
    int connection = accept(fd, NULL, NULL);

    if (connection < 0) {
        poll(NULL, 0, PAUSE_MILLISECONDS); /* descriptors may have run out */
        return;
    }
    fcntl(connection, F_SETFD, FD_CLOEXEC);
    pid_t process = fork();
    if (process == 0)
        exec_program(service, connection);
    if (process > 0)
        service->children[service->count++] = (struct child){process, connection};
    else
        close(connection);
}

static void forget_ended(struct service *service)
{
    for (uint32_t i = service->count; i-- > 0;) {
        if (waitpid(service->children[i].process, NULL, WNOHANG) != 0) {
            close(service->children[i].connection);
            service->children[i] = service->children[--service->count];
        }
    }
}

/* Drops connections before killing, because a killed sshd leaves a file in /tmp. */
static void end_all(struct service *service)
{
    struct text unused = TEXT_OF_SIZE(1);

    if (service->count > 0)
        program_run(service->config->stop_command, "", &unused);
    for (uint32_t pauses = 0; service->count > 0; pauses++) {
        for (uint32_t i = 0; i < service->count; i++) {
            if (pauses == PAUSES_BEFORE_DROPPING)
                shutdown(service->children[i].connection, SHUT_RDWR);
            if (pauses == PAUSES_BEFORE_KILLING)
                kill(-service->children[i].process, SIGKILL);
        }
        poll(NULL, 0, PAUSE_MILLISECONDS);
        forget_ended(service);
    }
}

void listener_serve(struct listener *listener, const struct listener_config *config)
{
    struct service service = {.config = config,
                              .children = calloc(config->most, sizeof(struct child))};

    if (!service.children)
        die("out of memory");
    sigemptyset(&service.unblocked);
    while (!stopping) {
        fd_set ready;

        forget_ended(&service);
        FD_ZERO(&ready);
        if (service.count < config->most)
            FD_SET(listener->socket, &ready);
        if (pselect(listener->socket + 1, &ready, NULL, NULL, NULL, &service.unblocked) > 0)
            start_child(&service, listener->socket);
    }
    close(listener->socket);
    end_all(&service);
    free(service.children);
}
