/* A program under measurement. No emulator stands between its pty and the clock. */
#ifndef TESTS_BENCH_RUNNER_H
#define TESTS_BENCH_RUNNER_H

#include "engine/standing.h"
#include "support/terminal/pty.h"

enum {
    RUNNER_HEARD_BYTES = 16384,
};

struct runner {
    struct pty pty;
    struct path home;
    bool may_end;                   /* otherwise its end stops the benchmark */
    double began;                   /* the start, or the last key, in milliseconds */
    double last_byte;               /* likewise */
    size_t length;                  /* of the output since `began` */
    char heard[RUNNER_HEARD_BYTES]; /* as much of it as fits */
};

double milliseconds_now(void);

/* Only the launch's argv, changes, speed and size count; no size is 80x24. The home is the
 * runner's. */
void runner_start(struct runner *runner, struct launch launch);

/* Starts the game in a new home, with the repeat guard off, and does not wait for it. */
void runner_start_game(struct runner *runner, enum mode mode, uint32_t seed, struct launch launch);

/* Starts the program in bare.c, and gives the milliseconds to its first frame. */
double runner_start_bare(struct runner *runner);

/* Kills the program and removes its home. */
void runner_end(struct runner *runner);

/* Reads what has come, after waiting at most so long for it, and gives its length. */
size_t runner_listen(struct runner *runner, int milliseconds);

void runner_type(struct runner *runner, const char *keys);

/*
 * Reads until the text has come and the program sleeps in silence.
 * Gives the milliseconds from `began` to the last byte, or NAN if there was none.
 */
double runner_await(struct runner *runner, const char *text);

#endif
