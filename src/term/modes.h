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

struct window {
    int32_t columns, rows;
};

/* Asks the terminal, then COLUMNS and LINES, then takes 80 by 24. */
struct window modes_window(void);

/* Whether the system still holds output that the line has not taken. */
bool modes_have_backlog(void);

#endif
