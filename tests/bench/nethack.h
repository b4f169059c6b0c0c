/* Debian's nethack-console, in a throw-away playground. */
#ifndef TESTS_BENCH_NETHACK_H
#define TESTS_BENCH_NETHACK_H

#include "bench/runner.h"

/* Says so once if it is not. */
bool nethack_is_installed(void);

/* Starts a new game, and gives the milliseconds to its map. */
double nethack_start(struct runner *runner);

/* Tries a step, and gives the milliseconds to its last byte, or NAN if the hero is blocked or dead.
 */
double nethack_step(struct runner *runner, uint32_t dice);

#endif
