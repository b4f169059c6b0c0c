/* Sleeps until there is input or a signal. Signals come through a pipe, so that none is missed. */
#ifndef TERM_NEWS_H
#define TERM_NEWS_H

#include <stdbool.h>
#include <stdint.h>

struct news {
    bool input;   /* a read of standard input will not block. It gives 0 or fails at the end */
    bool quit;    /* SIGINT, SIGTERM, SIGQUIT or SIGHUP came, or there is no more input to be had */
    bool resized; /* SIGWINCH */
    bool suspend; /* SIGTSTP: give the terminal back, then call news_suspend */
    bool resumed; /* SIGCONT: the terminal may be in any state */
};

/* Takes over those signals, and ignores SIGPIPE. On failure see errno. */
bool news_begin(void);

/* `deadline` is in clock_milliseconds. With INT64_MAX, nothing but news wakes the process. */
struct news news_wait(int64_t deadline);

/*
 * Stops the process as Ctrl-Z does. Gives false if it was continued only to be told to quit, which
 * is then also the next news.
 */
bool news_suspend(void);

#endif
