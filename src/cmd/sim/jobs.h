/* Spreads a range of seeds over threads, with a progress bar when standard error is a terminal. */
#ifndef CMD_SIM_JOBS_H
#define CMD_SIM_JOBS_H

#include <stddef.h>
#include <stdint.h>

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

/*
 * Each thread has a worker of its own, and each seed goes to just one of them. Which one varies,
 * so combine the workers' results in a way that does not depend on order, such as adding integers.
 */
struct job {
    const char *label; /* for the progress bar */
    struct seed_range seeds;
    void (*work)(void *worker, uint32_t seed);
    void *workers; /* an array */
    size_t worker_size;
    uint32_t worker_count;
};

void jobs_run(const struct job *job);

#endif
