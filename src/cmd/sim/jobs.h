/* Spreads a range of seeds over threads, with a progress bar when standard error is a terminal. */
#ifndef CMD_SIM_JOBS_H
#define CMD_SIM_JOBS_H

#include <stdint.h>

#include "engine/scratch.h"

enum {
    JOBS_MAX = 256,
};

/* Includes both ends. */
struct seed_range {
    uint32_t first, last;
};

static inline uint32_t seed_range_count(struct seed_range range)
{
    return range.last - range.first + 1;
}

/* Seeds finish in any order, so results must not depend on order, as sums of integers do not. */
struct job {
    const char *label; /* for the progress bar */
    struct seed_range seeds;
    uint32_t threads; /* at most JOBS_MAX */
    void (*work)(void *context, uint32_t seed, struct scratch *scratch);
    void *context;
};

void jobs_run(const struct job *job);

/* `work` must hold this lock while it adds to the results that the threads share. */
void jobs_lock(void);
void jobs_unlock(void);

#endif
