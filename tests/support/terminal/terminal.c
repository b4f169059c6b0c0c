#include "support/terminal/emulator.h"

#include "support/test.h"
#include "term/pace.h"
#include "util/clock.h"

#include <errno.h>
#include <poll.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

enum {
    PATIENCE_MS = 30000,
    GLANCE_MS = 2,
    LEFT_BUTTON = 1,
    WHEEL_UP_BUTTON = 4,
    WHEEL_DOWN_BUTTON = 5,
};

static struct terminal *open_terminals;

static void close_all(void)
{
    while (open_terminals != NULL)
        terminal_close(open_terminals);
}

struct terminal *terminal_open(const struct launch *launch)
{
    static bool closes_at_exit;
    if (!closes_at_exit)
        closes_at_exit = atexit(close_all) == 0;

    struct terminal *terminal = calloc(1, sizeof *terminal);
    if (terminal == NULL)
        abort();
    terminal->owns_home = launch->home == NULL;
    terminal->home = terminal->owns_home ? folder_make() : *launch->home;

    struct launch whole = *launch;
    whole.home = &terminal->home;
    whole.columns = launch->columns != 0 ? launch->columns : 80;
    whole.rows = launch->rows != 0 ? launch->rows : 24;
    emulator_begin(terminal, whole.columns, whole.rows);
    terminal->next_open = open_terminals;
    open_terminals = terminal;
    if (!pty_start(&terminal->pty, &whole))
        terminal_fail(terminal, "could not start on a pty", strerror(errno));
    return terminal;
}

void terminal_close(struct terminal *terminal)
{
    struct terminal **link = &open_terminals;
    while (*link != terminal)
        link = &(*link)->next_open;
    *link = terminal->next_open;

    pty_close(&terminal->pty);
    emulator_end(terminal);
    if (terminal->owns_home)
        folder_remove(&terminal->home);
    free(terminal);
}

const struct path *terminal_home(const struct terminal *terminal)
{
    return &terminal->home;
}

pid_t terminal_pid(const struct terminal *terminal)
{
    return terminal->pty.pid;
}

bool terminal_has_ended(struct terminal *terminal)
{
    return pty_has_ended(&terminal->pty);
}

/* Each line is a TAP comment, so that no row is taken for a result. */
void terminal_fail(struct terminal *terminal, const char *problem, const char *detail)
{
    for (int32_t row = 0; row < terminal->rows; row++)
        fprintf(stderr, "# %2d |%s\n", (int)row, terminal_row(terminal, row));
    if (pty_has_ended(&terminal->pty))
        fprintf(stderr, "# the program ended with status %d\n", terminal->pty.status);
    fprintf(stderr, "# %s: %s\n", problem, detail);
    fail();
}

/* Reads until there is no more. Gives whether there was any. */
static bool drain(struct terminal *terminal)
{
    char bytes[8192];
    bool any = false;
    while (terminal->pty.master >= 0) {
        const ssize_t length = read(terminal->pty.master, bytes, sizeof bytes);
        if (length <= 0)
            break;
        emulator_take(terminal, bytes, (size_t)length);
        any = true;
    }
    return any;
}

static void glance(const struct terminal *terminal, short events)
{
    poll(&(struct pollfd){.fd = terminal->pty.master, .events = events}, 1, GLANCE_MS);
}

void terminal_send(struct terminal *terminal, const char *bytes, size_t length)
{
    const int64_t deadline = clock_milliseconds() + PATIENCE_MS;
    while (length > 0) {
        const ssize_t written = write(terminal->pty.master, bytes, length);
        if (written > 0) {
            bytes += written;
            length -= (size_t)written;
        } else if (errno != EAGAIN || clock_milliseconds() > deadline) {
            terminal_fail(terminal, "could not type", strerror(errno));
        } else {
            glance(terminal, POLLIN | POLLOUT);
            drain(terminal);
        }
    }
}

void terminal_type(struct terminal *terminal, const char *keys)
{
    terminal_send(terminal, keys, strlen(keys));
}

void terminal_press(struct terminal *terminal, const char *keys)
{
    terminal_type(terminal, keys);
    terminal_wait_idle(terminal);
}

void terminal_paste(struct terminal *terminal, const char *text)
{
    const bool bracketed = terminal_modes(terminal).bracketed_paste;
    terminal_type(terminal, bracketed ? "\033[200~" : "");
    terminal_type(terminal, text);
    terminal_type(terminal, bracketed ? "\033[201~" : "");
}

void terminal_give_status(struct terminal *terminal)
{
    for (; terminal->statuses_given < terminal->statuses_asked; terminal->statuses_given++)
        if (terminal->pty.master >= 0 && !terminal_modes(terminal).echo)
            terminal_type(terminal, PACE_ANSWER);
}

static void send_reports(struct terminal *terminal)
{
    char reports[256];
    terminal_send(terminal, reports, vterm_output_read(terminal->vterm, reports, sizeof reports));
}

void terminal_click(struct terminal *terminal, int32_t column, int32_t row)
{
    if (!terminal_modes(terminal).mouse)
        terminal_fail(terminal, "could not click", "mouse reporting is off");
    vterm_mouse_move(terminal->vterm, row, column, VTERM_MOD_NONE);
    vterm_mouse_button(terminal->vterm, LEFT_BUTTON, true, VTERM_MOD_NONE);
    vterm_mouse_button(terminal->vterm, LEFT_BUTTON, false, VTERM_MOD_NONE);
    send_reports(terminal);
}

/* Without mouse reporting, terminals turn the wheel into arrows on the alternate screen. */
void terminal_wheel(struct terminal *terminal, int32_t scroll)
{
    const struct terminal_modes modes = terminal_modes(terminal);
    if (modes.mouse) {
        const int button = scroll < 0 ? WHEEL_UP_BUTTON : WHEEL_DOWN_BUTTON;
        vterm_mouse_button(terminal->vterm, button, true, VTERM_MOD_NONE);
        send_reports(terminal);
    } else if (modes.alternate_screen) {
        terminal_type(terminal,
                      scroll < 0 ? TYPE_UP TYPE_UP TYPE_UP : TYPE_DOWN TYPE_DOWN TYPE_DOWN);
    }
}

void terminal_click_on(struct terminal *terminal, const char *text)
{
    struct terminal_place place = {0};
    terminal_wait_for(terminal, text);
    assert_true(terminal_find(terminal, text, &place));
    terminal_click(terminal, place.column, place.row);
}

void terminal_resize(struct terminal *terminal, int32_t columns, int32_t rows)
{
    drain(terminal);
    emulator_resize(terminal, columns, rows);
    if (!pty_resize(&terminal->pty, columns, rows))
        terminal_fail(terminal, "could not resize", strerror(errno));
}

void terminal_signal(struct terminal *terminal, int signal_number)
{
    if (pty_has_ended(&terminal->pty) || kill(terminal->pty.pid, signal_number) != 0)
        terminal_fail(terminal, "could not signal", "the program has ended");
}

void terminal_hang_up(struct terminal *terminal)
{
    pty_hang_up(&terminal->pty);
}

void terminal_wait_until(struct terminal *terminal, const char *what,
                         bool (*holds)(struct terminal *terminal, void *context), void *context)
{
    const int64_t deadline = clock_milliseconds() + PATIENCE_MS;
    for (;;) {
        const bool ended = pty_has_ended(&terminal->pty);
        drain(terminal);
        if (holds(terminal, context))
            return;
        if (ended || clock_milliseconds() > deadline)
            terminal_fail(terminal, "waited in vain for", what);
        glance(terminal, POLLIN);
    }
}

struct sought {
    const char *text;
    bool wanted;
    size_t searched_at; /* how much output there was then: with no more, the screen is the same */
};

static bool screen_is_as_sought(struct terminal *terminal, void *context)
{
    struct sought *sought = context;
    if (sought->searched_at == terminal->output_length)
        return false;
    sought->searched_at = terminal->output_length;
    return terminal_shows(terminal, sought->text) == sought->wanted;
}

void terminal_wait_for(struct terminal *terminal, const char *text)
{
    terminal_wait_until(terminal, text, screen_is_as_sought,
                        &(struct sought){text, true, SIZE_MAX});
}

void terminal_wait_gone(struct terminal *terminal, const char *text)
{
    char what[256];
    snprintf(what, sizeof what, "the end of %s", text);
    terminal_wait_until(terminal, what, screen_is_as_sought,
                        &(struct sought){text, false, SIZE_MAX});
}

static bool output_holds(struct terminal *terminal, void *context)
{
    const struct sought *sought = context;
    for (size_t at = 0; at < terminal->output_length; at += strlen(terminal->output + at) + 1)
        if (strstr(terminal->output + at, sought->text) != NULL)
            return true;
    return false;
}

void terminal_wait_output(struct terminal *terminal, const char *text)
{
    terminal_wait_until(terminal, text, output_holds, &(struct sought){.text = text});
}

/* A program that is stuck in a write sleeps too, but then there is more to drain. */
static bool is_idle(struct terminal *terminal, void *context)
{
    (void)context;
    return pty_is_idle(&terminal->pty) && !drain(terminal);
}

void terminal_wait_idle(struct terminal *terminal)
{
    terminal_wait_until(terminal, "the program to read its input and sleep", is_idle, NULL);
}

static bool is_still(struct terminal *terminal, void *context)
{
    (void)context;
    return pty_is_still(&terminal->pty) && !drain(terminal);
}

void terminal_wait_still(struct terminal *terminal)
{
    terminal_wait_until(terminal, "the program to sleep without a timer", is_still, NULL);
}

static bool has_ended(struct terminal *terminal, void *context)
{
    (void)context;
    terminal_give_status(terminal);
    return terminal->pty.ended;
}

int terminal_wait_exit(struct terminal *terminal)
{
    terminal_wait_until(terminal, "the program to end", has_ended, NULL);
    return terminal->pty.status;
}

static bool settings_are_as_at_start(const struct pty *pty)
{
    const struct termios *before = &pty->at_start;
    struct termios now = {0};
    return tcgetattr(pty->slave, &now) == 0 && now.c_iflag == before->c_iflag &&
           now.c_oflag == before->c_oflag && now.c_cflag == before->c_cflag &&
           now.c_lflag == before->c_lflag && memcmp(now.c_cc, before->c_cc, sizeof now.c_cc) == 0;
}

void terminal_assert_restored(struct terminal *terminal)
{
    const struct terminal_modes modes = terminal_modes(terminal);
    const struct {
        bool found;
        const char *fault;
    } checks[] = {
        {modes.alternate_screen, "on the alternate screen"},
        {!modes.cursor_visible, "without a cursor"},
        {modes.mouse, "reporting the mouse"},
        {modes.bracketed_paste, "bracketing pastes"},
        {!emulator_pen_is_plain(terminal), "with a colour or attribute on"},
        {!settings_are_as_at_start(&terminal->pty), "with other tty settings"},
    };
    for (size_t at = 0; at < sizeof checks / sizeof checks[0]; at++)
        if (checks[at].found)
            terminal_fail(terminal, "the terminal was left", checks[at].fault);
}
