/* The timed pieces of work. Each runs on one core, and counts that thread's processor time. */
#ifndef CMD_SIM_BENCH_WORKLOADS_H
#define CMD_SIM_BENCH_WORKLOADS_H

#include <stdint.h>

#include "cmd/sim/jobs.h"
#include "engine/game.h"

struct workload {
    enum mode mode;
    uint32_t rules;
    uint32_t floor; /* the crypt's floor to deal, or the last to play; 0 for whole runs */
    struct seed_range seeds;
    struct scratch *scratch;
};

/* Millions of steps a second: every legal action, on a copy, from each state of a bot's play. */
double workload_steps(const struct workload *workload);

/* Microseconds to deal and prove a floor or room, on average. */
double workload_deal(const struct workload *workload);

/* Milliseconds at the 99th percentile, over a regular bot's turns or a novice's deaths. */
double workload_hint(const struct workload *workload);
double workload_way_out(const struct workload *workload);

#endif
