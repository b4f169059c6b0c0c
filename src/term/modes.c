#include "term/modes.h"

#include "engine/array.h"
#include "util/text.h"

#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/ioctl.h>
#include <termios.h>
#include <unistd.h>

enum {
    CRASH_STACK_BYTES = 64 * 1024,
};

static const int fatal_signals[] = {SIGSEGV, SIGBUS,  SIGILL,  SIGFPE,  SIGABRT,   SIGTRAP, SIGSYS,
                                    SIGXCPU, SIGALRM, SIGUSR1, SIGUSR2, SIGVTALRM, SIGXFSZ};

/* Signal handlers need all of this. */
static struct sigaction earlier_actions[COUNT_OF(fatal_signals)];
static struct termios shell_settings;
static char leave_bytes[MODES_BYTES_MAX];
static volatile sig_atomic_t modes_are_on;

void modes_send(const char *bytes)
{
    for (size_t left = strlen(bytes); left > 0;) {
        const ssize_t written = write(STDOUT_FILENO, bytes, left);
        if (written <= 0)
            return;
        bytes += written;
        left -= (size_t)written;
    }
}

/* Raises the signal again under its earlier action, so core dumps and sanitizers still work. */
static void leave_and_die(int number)
{
    modes_leave();
    for (size_t at = 0; at < COUNT_OF(fatal_signals); at++)
        if (fatal_signals[at] == number)
            sigaction(number, &earlier_actions[at], NULL);
    raise(number);
}

/* The handler has a stack of its own, since the crash may be a stack overflow. */
static void catch_fatal_signals(void)
{
    static char crash_stack[CRASH_STACK_BYTES];
    stack_t stack;
    if (sigaltstack(NULL, &stack) == 0 && (stack.ss_flags & SS_DISABLE) != 0)
        sigaltstack(&(stack_t){.ss_sp = crash_stack, .ss_size = sizeof crash_stack}, NULL);

    struct sigaction action = {.sa_handler = leave_and_die, .sa_flags = SA_ONSTACK};
    sigemptyset(&action.sa_mask);
    for (size_t at = 0; at < COUNT_OF(fatal_signals); at++)
        if (sigaction(fatal_signals[at], &action, &earlier_actions[at]) == 0 &&
            earlier_actions[at].sa_handler == SIG_IGN)
            sigaction(fatal_signals[at], &earlier_actions[at], NULL);
}

/* tcdrain stops a background process, which would otherwise save the line editor's settings. */
bool modes_begin(void)
{
    tcdrain(STDIN_FILENO);
    if (tcgetattr(STDIN_FILENO, &shell_settings) != 0)
        return false;
    catch_fatal_signals();
    return atexit(modes_leave) == 0;
}

static bool has_modem_lines(void)
{
    int lines = 0;
    return ioctl(STDOUT_FILENO, TIOCMGET, &lines) == 0;
}

/*
 * A terminal on a serial port may need flow control. There any key starts the output again, so that
 * no move is played behind a stopped screen.
 */
static struct termios game_settings(void)
{
    struct termios settings = shell_settings;
    settings.c_iflag &= ~(tcflag_t)(ICRNL | INLCR | IGNCR | ISTRIP);
    if (has_modem_lines())
        settings.c_iflag |= IXANY;
    else
        settings.c_iflag &= ~(tcflag_t)IXON;
    settings.c_oflag &= ~(tcflag_t)OPOST;
    settings.c_lflag &= ~(tcflag_t)(ECHO | ECHONL | ICANON | IEXTEN);
    settings.c_lflag |= NOFLSH;
    settings.c_cc[VINTR] = _POSIX_VDISABLE;
    settings.c_cc[VQUIT] = _POSIX_VDISABLE;
    settings.c_cc[VMIN] = 1;
    settings.c_cc[VTIME] = 0;
    return settings;
}

/* In the background, tcsetattr stops the process before anything is written. */
void modes_enter(const char *enter, const char *leave)
{
    const struct termios settings = game_settings();
    tcsetattr(STDIN_FILENO, TCSANOW, &settings);
    snprintf(leave_bytes, sizeof leave_bytes, "%s", leave);
    modes_are_on = true;
    modes_send(enter);
}

/* Unread keys and mouse reports were meant for the game, so the shell does not get them. */
void modes_leave(void)
{
    if (!modes_are_on)
        return;
    modes_send(leave_bytes);
    tcflush(STDIN_FILENO, TCIFLUSH);
    tcsetattr(STDIN_FILENO, TCSANOW, &shell_settings);
    modes_are_on = false;
}

static int32_t extent(uint32_t reported, const char *variable, uint32_t usual)
{
    const char *value = getenv(variable);
    if (reported == 0 && (value == NULL || !number_parse(value, 1, UINT16_MAX, &reported)))
        reported = usual;
    return (int32_t)reported;
}

struct window modes_window(void)
{
    struct winsize size = {0};
    ioctl(STDOUT_FILENO, TIOCGWINSZ, &size);
    return (struct window){extent(size.ws_col, "COLUMNS", 80), extent(size.ws_row, "LINES", 24)};
}

bool modes_have_backlog(void)
{
    int bytes = 0;
    return ioctl(STDOUT_FILENO, TIOCOUTQ, &bytes) == 0 && bytes > 0;
}
