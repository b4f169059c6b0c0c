#include "support/terminal/pty.h"

#include "util/text.h"

#include <fcntl.h>
#include <poll.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/ioctl.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

static void set_unless_empty(const char *name, const char *value, const char *otherwise)
{
    if (value == NULL || value[0] != '\0')
        setenv(name, value != NULL ? value : otherwise, 1);
}

static void set_environment(const struct launch *launch)
{
    environment_change(LIST("TERM", "COLORTERM", "NO_COLOR", "TERMINFO", "TERMINFO_DIRS", "COLUMNS",
                            "LINES", "LANG", "LANGUAGE", "LC_ALL", "LC_CTYPE", "XDG_CONFIG_HOME",
                            "XDG_DATA_HOME", "XDG_STATE_HOME", "XDG_CACHE_HOME", "TMUX", "ENV"));
    setenv("HOME", launch->home->text, 1);
    set_unless_empty("TERM", launch->term, "xterm-256color");
    set_unless_empty("LANG", launch->locale, "C.UTF-8");
    if (launch->changes != NULL)
        environment_change(launch->changes);
}

/* A test that runs in the background or under nohup inherits ignored signals. */
static void reset_signals(void)
{
    static const int ignorable[] = {SIGHUP, SIGINT, SIGQUIT, SIGPIPE, SIGTSTP, SIGTTIN, SIGTTOU};
    for (size_t at = 0; at < sizeof ignorable / sizeof ignorable[0]; at++)
        signal(ignorable[at], SIG_DFL);
    sigset_t none;
    sigemptyset(&none);
    sigprocmask(SIG_SETMASK, &none, NULL);
}

static _Noreturn void become_program(const struct pty *pty, const struct launch *launch)
{
    setsid();
    ioctl(pty->slave, TIOCSCTTY, 0);
    for (int descriptor = STDIN_FILENO; descriptor <= STDERR_FILENO; descriptor++)
        dup2(pty->slave, descriptor);
    reset_signals();
    setrlimit(RLIMIT_CORE, &(struct rlimit){0, 0});
    set_environment(launch);
    execvp(launch->argv[0], (char *const *)launch->argv);
    perror(launch->argv[0]);
    _exit(127);
}

static bool claim_speed(struct pty *pty, speed_t speed)
{
    return cfsetospeed(&pty->at_start, speed) == 0 && cfsetispeed(&pty->at_start, speed) == 0 &&
           tcsetattr(pty->slave, TCSANOW, &pty->at_start) == 0;
}

bool pty_start(struct pty *pty, const struct launch *launch)
{
    *pty = (struct pty){.master = posix_openpt(O_RDWR | O_NOCTTY), .slave = -1, .ended = true};
    if (pty->master < 0 || grantpt(pty->master) != 0 || unlockpt(pty->master) != 0)
        return false;
    fcntl(pty->master, F_SETFD, FD_CLOEXEC);
    fcntl(pty->master, F_SETFL, O_NONBLOCK);
    pty->slave = open(ptsname(pty->master), O_RDWR | O_NOCTTY | O_CLOEXEC);
    if (pty->slave < 0 || tcgetattr(pty->slave, &pty->at_start) != 0 ||
        !pty_resize(pty, launch->columns, launch->rows))
        return false;
    if (launch->speed != 0 && !claim_speed(pty, launch->speed))
        return false;
    pty->pid = fork();
    if (pty->pid == 0)
        become_program(pty, launch);
    pty->ended = pty->pid < 0;
    return pty->pid > 0;
}

bool pty_resize(const struct pty *pty, int32_t columns, int32_t rows)
{
    const struct winsize size = {.ws_col = (uint16_t)columns, .ws_row = (uint16_t)rows};
    return ioctl(pty->master, TIOCSWINSZ, &size) == 0;
}

void pty_hang_up(struct pty *pty)
{
    if (pty->master >= 0)
        close(pty->master);
    pty->master = -1;
}

bool pty_has_ended(struct pty *pty)
{
    int status = 0;
    if (!pty->ended && waitpid(pty->pid, &status, WNOHANG) == pty->pid) {
        pty->ended = true;
        pty->status = WIFEXITED(status) ? WEXITSTATUS(status) : 128 + WTERMSIG(status);
    }
    return pty->ended;
}

void pty_close(struct pty *pty)
{
    if (!pty_has_ended(pty)) {
        kill(pty->pid, SIGKILL);
        waitpid(pty->pid, NULL, 0);
        pty->ended = true;
    }
    pty_hang_up(pty);
    if (pty->slave >= 0)
        close(pty->slave);
    pty->slave = -1;
}

static bool read_about(const struct pty *pty, const char *file, char *into, size_t size)
{
    struct text path = TEXT_OF_SIZE(64);
    text_add(&path, "/proc/%ld/%s", (long)pty->pid, file);
    const int descriptor = open(path.bytes, O_RDONLY);
    if (descriptor < 0)
        return false;
    const ssize_t length = read(descriptor, into, size - 1);
    close(descriptor);
    into[length > 0 ? length : 0] = '\0';
    return length > 0;
}

int64_t pty_figure(const struct pty *pty, const char *file, const char *field)
{
    char about[4096];
    const char *found = read_about(pty, file, about, sizeof about) ? strstr(about, field) : NULL;
    return found != NULL ? strtoll(found + strlen(field), NULL, 10) : -1;
}

/*
 * The poll also makes the kernel deliver what is still on its way through the pty. The game's nap
 * after a frame does not count, since its idle work is still to come.
 */
bool pty_is_idle(const struct pty *pty)
{
    struct pollfd unread = {.fd = pty->slave, .events = POLLIN};
    char about[1024];
    if (poll(&unread, 1, 0) != 0 || !read_about(pty, "stat", about, sizeof about))
        return false;
    const char *name_end = strrchr(about, ')');
    if (name_end == NULL || name_end[2] != 'S')
        return false;
    return !read_about(pty, "wchan", about, sizeof about) || strstr(about, "nanosleep") == NULL;
}

/* The third argument is the timeout: -1 for poll, and NULL where libc calls ppoll instead. */
bool pty_is_still(const struct pty *pty)
{
    char call[256];
    if (!pty_is_idle(pty) || !read_about(pty, "syscall", call, sizeof call))
        return false;
    char *rest = call;
    uint64_t fields[4];
    for (size_t at = 0; at < 4; at++)
        fields[at] = strtoull(rest, &rest, 0);
    const bool polls_a_few = fields[2] >= 1 && fields[2] <= 8;
    return polls_a_few && ((uint32_t)fields[3] == UINT32_MAX || fields[3] == 0);
}
