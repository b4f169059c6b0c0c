/*
 * Runs a program on a real pty, and reads its screen through libvterm. Anything that goes wrong
 * prints the screen and fails the test. Columns and rows count from 0.
 *
 *     struct terminal *terminal = TERMINAL(.argv = LIST(GAME_PROGRAM, "--seed", "2BE569"));
 *     terminal_wait_for(terminal, "Floor 1");
 *     terminal_type(terminal, "d" TYPE_UP TYPE_CONTROL_C);
 *     assert_int_equal(terminal_wait_exit(terminal), 0);
 *     terminal_close(terminal);
 */
#ifndef TESTS_SUPPORT_TERMINAL_TERMINAL_H
#define TESTS_SUPPORT_TERMINAL_TERMINAL_H

#include "support/folder.h"
#include "support/process.h"

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>
#include <sys/types.h>
#include <termios.h>

#define TYPE_UP "\033[A"
#define TYPE_DOWN "\033[B"
#define TYPE_RIGHT "\033[C"
#define TYPE_LEFT "\033[D"
#define TYPE_ENTER "\r"
#define TYPE_BACKSPACE "\177"
#define TYPE_CONTROL_C "\003"
#define TYPE_CONTROL_Z "\032"
/* Wait for its effect before typing on: Esc and a letter together are Alt with that letter. */
#define TYPE_ESCAPE "\033"

/* Only `argv` is needed. No terminal, colour, locale or XDG variable is inherited. */
struct launch {
    const char *const *argv;    /* looked up in PATH */
    const char *term;           /* xterm-256color; "" for none */
    const char *locale;         /* LANG: C.UTF-8; "" for none */
    int32_t columns, rows;      /* 80 by 24 */
    const struct path *home;    /* a new folder, which terminal_close removes */
    const char *const *changes; /* NAME=VALUE to set and NAME to unset, applied last */
    speed_t speed;              /* what the line claims, such as B9600; nothing is slowed */
};

struct terminal;

#define TERMINAL(...) terminal_open(&(struct launch){__VA_ARGS__})
struct terminal *terminal_open(const struct launch *launch);

/* Kills the program if it still runs. What a failed test leaves open is closed at exit. */
void terminal_close(struct terminal *terminal);

const struct path *terminal_home(const struct terminal *terminal);
pid_t terminal_pid(const struct terminal *terminal);
bool terminal_has_ended(struct terminal *terminal);

/* Acting. Keys go in one write, so type long runs with --set repeat_guard=off. */

void terminal_type(struct terminal *terminal, const char *keys);
void terminal_send(struct terminal *terminal, const char *bytes, size_t length);

/* Types, then terminal_wait_idle. */
void terminal_press(struct terminal *terminal, const char *keys);

/* These three send what a terminal would, given the modes that the program asked for. */
void terminal_paste(struct terminal *terminal, const char *text);
void terminal_click(struct terminal *terminal, int32_t column, int32_t row);
void terminal_wheel(struct terminal *terminal, int32_t scroll);

/*
 * Answers the questions about status so far, which the game waits for before it leaves. Only
 * terminal_wait_exit does so unasked: at other times a busy test would pass for a slow line.
 */
void terminal_give_status(struct terminal *terminal);

/* Waits for the text, and clicks its first cell. */
void terminal_click_on(struct terminal *terminal, const char *text);

void terminal_resize(struct terminal *terminal, int32_t columns, int32_t rows);
void terminal_signal(struct terminal *terminal, int signal_number);
void terminal_hang_up(struct terminal *terminal);

/* Waiting. Output is read only here and while typing, so the screen holds still in between. */

void terminal_wait_for(struct terminal *terminal, const char *text);
void terminal_wait_gone(struct terminal *terminal, const char *text);
void terminal_wait_until(struct terminal *terminal, const char *what,
                         bool (*holds)(struct terminal *terminal, void *context), void *context);

/* Waits for text among the bytes written, even if it has scrolled away. */
void terminal_wait_output(struct terminal *terminal, const char *text);

/*
 * Waits until the program has read all that was typed, and sleeps, and its output is on the
 * screen. A held Esc or an animation may still be to come. It cannot see through ssh or a shell.
 */
void terminal_wait_idle(struct terminal *terminal);

/* The same, and the program has no timer running either: every animation and message is over. */
void terminal_wait_still(struct terminal *terminal);

/* Gives the exit status, or 128 plus the signal. */
int terminal_wait_exit(struct terminal *terminal);

/* Reading. */

enum {
    CELL_DEFAULT_COLOUR = -1,
    CELL_INDEXED = 1 << 24, /* plus the index. Any other colour is 0xRRGGBB */
};

struct terminal_cell {
    uint32_t character; /* a space when empty */
    int32_t foreground, background;
    bool bold, underline, reverse;
};

struct terminal_place {
    int32_t column, row;
};

struct terminal_modes {
    bool alternate_screen, cursor_visible, mouse, bracketed_paste;
    bool echo, line_editing;
};

/* The screen in UTF-8, a line for each row, less trailing blanks. Good until the next call. */
const char *terminal_text(struct terminal *terminal);
const char *terminal_row(struct terminal *terminal, int32_t row);

bool terminal_shows(struct terminal *terminal, const char *text);
bool terminal_find(struct terminal *terminal, const char *text, struct terminal_place *place);
struct terminal_cell terminal_cell(struct terminal *terminal, int32_t column, int32_t row);
struct terminal_place terminal_cursor(struct terminal *terminal);
struct terminal_modes terminal_modes(struct terminal *terminal);

/* Every byte written since the start or terminal_forget_output, then a NUL. `length` may be NULL.
 */
const char *terminal_output(struct terminal *terminal, size_t *length);
void terminal_forget_output(struct terminal *terminal);

/* Fails unless the modes, the pen and the tty's settings are as they were at the start. */
void terminal_assert_restored(struct terminal *terminal);

/* Prints the screen and the message, and fails the test. */
void terminal_fail(struct terminal *terminal, const char *problem, const char *detail);

#endif
