/* A program on a pty of its own. The terminal harness and the benchmark both start from this. */
#ifndef TESTS_SUPPORT_TERMINAL_PTY_H
#define TESTS_SUPPORT_TERMINAL_PTY_H

#include "support/terminal/terminal.h"

struct pty {
    int master; /* never blocks; -1 after a hang-up */
    int slave;  /* kept open, to see what the program has yet to read */
    struct termios at_start;
    pid_t pid;
    bool ended;
    int status; /* the exit status, or 128 plus the signal */
};

/* The launch must have its size and its home. */
bool pty_start(struct pty *pty, const struct launch *launch);
bool pty_resize(const struct pty *pty, int32_t columns, int32_t rows);
void pty_hang_up(struct pty *pty);
bool pty_has_ended(struct pty *pty);

/* Kills the program if it still runs. */
void pty_close(struct pty *pty);

/* Whether the program has read all its input, and sleeps. Needs Linux's /proc. */
bool pty_is_idle(const struct pty *pty);

/* Whether, besides, it sleeps in a poll that has no timeout. */
bool pty_is_still(const struct pty *pty);

/* The number after `field` in /proc/PID/`file`, such as "RssAnon:" in "status", or -1. */
int64_t pty_figure(const struct pty *pty, const char *file, const char *field);

#endif
