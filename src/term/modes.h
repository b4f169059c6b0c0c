/* Borrows the terminal on standard input and output, and gives it back on every way out. */
#ifndef TERM_MODES_H
#define TERM_MODES_H

#include <stdbool.h>
#include <stdint.h>

enum {
    MODES_BYTES_MAX = 512,
};

/* Notes the terminal's settings. From here on, exit and fatal signals call modes_leave. */
bool modes_begin(void);

/*
 * Sends `enter`, and keeps `leave` for the way out. Keys then arrive at once and unechoed, Ctrl-C
 * and Ctrl-S among them, while Ctrl-Z stays a signal. Call it again to change a mode.
 */
void modes_enter(const char *enter, const char *leave);

/* Does nothing unless the modes are on. It is safe in a signal handler. */
void modes_leave(void);

/* Writes straight to the terminal. A failure is not reported: a hang-up shows on the input. */
void modes_send(const char *bytes);

/* Asks the terminal to put text on the clipboard, with OSC 52. Nothing says whether it did. */
void modes_copy(const char *text);

struct window {
    int32_t columns, rows;
};

/* Asks the terminal, then COLUMNS and LINES, then takes 80 by 24. */
struct window modes_window(void);

/* Whether the system still holds output that the line has not taken. */
bool modes_have_backlog(void);

/* What the terminal has said of itself. It starts zeroed, and probe_note fills it. */
struct probe {
    bool direct_colour;
    bool wide_symbols;         /* some take more than one column */
    bool synchronises;         /* it has mode 2026 */
    bool alternate_scroll_off; /* mode 1007, which turns the wheel into arrows, was off */
};

/* The terminfo names RGB and Tc, in hexadecimal. */
#define HEX_RGB "524742"
#define HEX_TC "5463"

/* XTGETTCAP asks for each name. DECRQSS reads back a colour that no palette holds. */
#define PROBE_COLOUR \
    "\033P+q" HEX_RGB "\033\\\033P+q" HEX_TC "\033\\\033[38;2;1;2;3m\033P$qm\033\\\033[m"

/*
 * Writes three symbols of ambiguous width, and asks where the cursor is. They go on the second row,
 * since a report from the first row has the same bytes as F3 with a modifier.
 */
#define PROBE_WIDTH "\033[2;1H·▀♥\033[6n\r\033[K"

/* Ask this before changing either mode. */
#define PROBE_MODES "\033[?1007$p\033[?2026$p"

/* `answer` is as in struct input. */
void probe_note(struct probe *probe, const char *answer);

#endif
