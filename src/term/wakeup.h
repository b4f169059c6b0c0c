/* Sleeps until there is input or a signal. Signals come through a pipe, so that none is missed. */
#ifndef TERM_WAKEUP_H
#define TERM_WAKEUP_H

#include <stdbool.h>
#include <stdint.h>

struct wakeup {
    bool input;   /* a read of standard input will not block. It returns 0 or fails at the end */
    bool quit;    /* SIGINT, SIGTERM, SIGQUIT or SIGHUP came, or the input has ended */
    bool resized; /* SIGWINCH */
    bool suspend; /* SIGTSTP: give the terminal back, then call wakeup_suspend */
    bool resumed; /* SIGCONT: the terminal may be in any state */
};

/* Takes over those signals, and ignores SIGPIPE. On failure see errno. */
bool wakeup_begin(void);

/* `deadline` is in clock_milliseconds. With NO_DEADLINE, only input or a signal wakes it. */
struct wakeup wakeup_wait(int64_t deadline);

/*
 * Stops the process as Ctrl-Z does. Returns false if a signal to quit came meanwhile; the next
 * wakeup_wait reports that too.
 */
bool wakeup_suspend(void);

#endif
