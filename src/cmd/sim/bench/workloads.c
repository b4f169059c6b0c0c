#include "cmd/sim/bench/workloads.h"

#include <math.h>
#include <stdlib.h>

#include "bots/bot.h"
#include "bots/hint.h"
#include "bots/way_out.h"
#include "cmd/sim/memory.h"
#include "cmd/sim/sim_class.h"
#include "util/clock.h"

enum {
    RUN_TURNS_MAX = 600,
    /* Whole runs cost far more than deals, so they use one seed in this many. */
    SEEDS_A_RUN = 10,
    TURNS_A_HINT = 16,
};

/* The states in which a bot chose an action, in order. */
struct played {
    struct game moments[RUN_TURNS_MAX];
    uint32_t count;
    bool died;
};

struct samples {
    int64_t *nanoseconds;
    size_t count;
};

static struct game begin(const struct workload *workload, uint32_t seed)
{
    const struct setup setup = {.mode = workload->mode, .rules = workload->rules, .seed = seed};
    struct game game = {0};

    game_begin(&game, &setup);
    return game;
}

static void play(const struct workload *workload, uint32_t seed, enum skill skill,
                 struct played *played)
{
    struct game game = begin(workload, seed);
    struct bot bot = bot_new(skill, seed);

    game_deal(&game, workload->scratch, NULL);
    for (played->count = 0; played->count < RUN_TURNS_MAX; played->count++) {
        const struct standing standing = game_standing(&game);

        if (standing.status != STATUS_PLAYING ||
            (workload->floor != 0 && standing.floor > workload->floor))
            break;
        played->moments[played->count] = game;
        game_play(&game, bot_choose(&bot, &game), workload->scratch, NULL);
    }
    played->died = game_standing(&game).status == STATUS_DEAD;
}

double workload_steps(const struct workload *workload)
{
    struct played *const played = memory_allocate(1, sizeof *played);
    const struct sim_class *const class = sim_class_of(workload->mode);
    const uint32_t stride = workload->floor != 0 ? 1 : SEEDS_A_RUN;
    uint64_t steps = 0;
    int64_t spent = 0;

    for (uint32_t seed = workload->seeds.first; seed <= workload->seeds.last; seed += stride) {
        play(workload, seed, SKILL_REGULAR, played);

        const int64_t began = clock_thread_nanoseconds();

        for (uint32_t i = 0; i < played->count; i++)
            steps += class->step_every_way(&played->moments[i]);
        spent += clock_thread_nanoseconds() - began;
    }
    free(played);
    return (double)steps * 1e3 / (double)spent;
}

double workload_deal(const struct workload *workload)
{
    const int64_t began = clock_thread_nanoseconds();
    uint64_t deals = 0;

    for (uint32_t seed = workload->seeds.first; seed <= workload->seeds.last; seed++) {
        struct game game = begin(workload, seed);

        deals +=
            sim_class_of(workload->mode)->deal_sample(&game, workload->floor, workload->scratch);
    }
    return (double)(clock_thread_nanoseconds() - began) / 1e3 / (double)deals;
}

static void time_hints(const struct workload *workload, struct played *played,
                       struct samples *samples)
{
    for (uint32_t i = 0; i < played->count; i += TURNS_A_HINT) {
        const int64_t began = clock_thread_nanoseconds();

        hint_find(&played->moments[i], workload->scratch);
        samples->nanoseconds[samples->count++] = clock_thread_nanoseconds() - began;
    }
}

static void time_way_out(const struct workload *workload, struct played *played,
                         struct samples *samples)
{
    if (!played->died)
        return;

    const uint32_t last = played->count - 1;
    const uint32_t start = last - game_standing(&played->moments[last]).stage_turn;
    struct way_out way_out;
    const int64_t began = clock_thread_nanoseconds();

    way_out_find(&played->moments[start], played->count - start, workload->scratch, &way_out);
    samples->nanoseconds[samples->count++] = clock_thread_nanoseconds() - began;
}

static int compare_times(const void *a, const void *b)
{
    const int64_t left = *(const int64_t *)a;
    const int64_t right = *(const int64_t *)b;

    return (left > right) - (left < right);
}

static double percentile_99(const struct workload *workload, enum skill skill,
                            void (*time_run)(const struct workload *, struct played *,
                                             struct samples *))
{
    const size_t runs = seed_range_count(workload->seeds) / SEEDS_A_RUN + 1;
    struct played *const played = memory_allocate(1, sizeof *played);
    struct samples samples = {
        memory_allocate(runs, (RUN_TURNS_MAX / TURNS_A_HINT + 1) * sizeof(int64_t)), 0};

    for (uint32_t seed = workload->seeds.first; seed <= workload->seeds.last; seed += SEEDS_A_RUN) {
        play(workload, seed, skill, played);
        time_run(workload, played, &samples);
    }
    qsort(samples.nanoseconds, samples.count, sizeof(int64_t), compare_times);

    const size_t rank = samples.count * 99 / 100;
    const double milliseconds = samples.count > 0 ? (double)samples.nanoseconds[rank] / 1e6 : NAN;

    free(samples.nanoseconds);
    free(played);
    return milliseconds;
}

double workload_hint(const struct workload *workload)
{
    return percentile_99(workload, SKILL_REGULAR, time_hints);
}

double workload_way_out(const struct workload *workload)
{
    return percentile_99(workload, SKILL_NOVICE, time_way_out);
}
