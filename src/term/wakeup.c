#include "term/wakeup.h"

#include "engine/array.h"
#include "util/clock.h"

#include <errno.h>
#include <fcntl.h>
#include <limits.h>
#include <poll.h>
#include <signal.h>
#include <unistd.h>

enum {
    READ_END,
    WRITE_END,
};

static int signal_pipe[2] = {-1, -1};

/* A signal that arrives with input is handled as poll returns, so poll's result may miss it. */
static volatile sig_atomic_t signal_came;

static void write_to_pipe(int number)
{
    const int saved_errno = errno;
    const uint8_t byte = (uint8_t)number;
    /* Only thousands of unread signals can fill the pipe, and they will wake the reader. */
    const ssize_t ignored = write(signal_pipe[WRITE_END], &byte, 1);
    (void)ignored;
    signal_came = true;
    errno = saved_errno;
}

static bool handle(int number, void (*handler)(int))
{
    struct sigaction action = {.sa_handler = handler, .sa_flags = SA_RESTART};
    sigemptyset(&action.sa_mask);
    return sigaction(number, &action, NULL) == 0;
}

bool wakeup_begin(void)
{
    static const int numbers[] = {SIGINT, SIGTERM, SIGQUIT, SIGHUP, SIGWINCH, SIGTSTP, SIGCONT};
    if (pipe(signal_pipe) != 0)
        return false;
    for (size_t end = 0; end < COUNT_OF(signal_pipe); end++)
        if (fcntl(signal_pipe[end], F_SETFL, O_NONBLOCK) != 0 ||
            fcntl(signal_pipe[end], F_SETFD, FD_CLOEXEC) != 0)
            return false;
    for (size_t at = 0; at < COUNT_OF(numbers); at++)
        if (!handle(numbers[at], write_to_pipe))
            return false;
    return handle(SIGPIPE, SIG_IGN);
}

static void read_signals(struct wakeup *wakeup)
{
    uint8_t numbers[256];
    signal_came = false;
    const ssize_t count = read(signal_pipe[READ_END], numbers, sizeof numbers);
    for (ssize_t at = 0; at < count; at++) {
        if (numbers[at] == SIGWINCH)
            wakeup->resized = true;
        else if (numbers[at] == SIGTSTP)
            wakeup->suspend = true;
        else if (numbers[at] == SIGCONT)
            wakeup->resumed = true;
        else
            wakeup->quit = true;
    }
}

static int timeout_until(int64_t deadline)
{
    const int64_t left = clock_sooner(deadline - clock_milliseconds(), INT_MAX);
    return deadline == NO_DEADLINE ? -1 : left > 0 ? (int)left : 0;
}

struct wakeup wakeup_wait(int64_t deadline)
{
    struct pollfd watched[] = {
        {.fd = STDIN_FILENO, .events = POLLIN},
        {.fd = signal_pipe[READ_END], .events = POLLIN},
    };
    while (poll(watched, COUNT_OF(watched), timeout_until(deadline)) < 0)
        if (errno != EINTR)
            return (struct wakeup){.quit = true};

    struct wakeup wakeup = {.input = (watched[0].revents & POLLIN) != 0};
    wakeup.quit = !wakeup.input && watched[0].revents != 0;
    if (watched[1].revents != 0 || signal_came)
        read_signals(&wakeup);
    return wakeup;
}

/* The SIGCONT that ends this stop is not reported, since the caller already expects it. */
bool wakeup_suspend(void)
{
    handle(SIGCONT, SIG_DFL);
    handle(SIGTSTP, SIG_DFL);
    raise(SIGTSTP);
    handle(SIGTSTP, write_to_pipe);
    handle(SIGCONT, write_to_pipe);

    struct wakeup wakeup = {0};
    read_signals(&wakeup);
    if (wakeup.quit)
        write_to_pipe(SIGTERM);
    return !wakeup.quit;
}
