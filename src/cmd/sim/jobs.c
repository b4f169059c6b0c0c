#include "cmd/sim/jobs.h"

#include <inttypes.h>
#include <pthread.h>
#include <stdatomic.h>
#include <stdbool.h>
#include <stdio.h>
#include <unistd.h>

#include "util/clock.h"

enum {
    BAR_COLUMNS = 30,
    BAR_INTERVAL_MS = 250,
    /* musl's default is too small for a deep search. */
    STACK_BYTES = 8 << 20,
};

struct shift {
    const struct job *job;
    atomic_uint_least32_t taken;
};

struct hand {
    struct shift *shift;
    void *worker;
    pthread_t thread;
};

static bool work_one_seed(const struct hand *hand)
{
    const struct job *const job = hand->shift->job;
    const uint32_t index = atomic_fetch_add(&hand->shift->taken, 1);

    if (index >= seed_range_count(job->seeds))
        return false;
    job->work(hand->worker, job->seeds.first + index);
    return true;
}

static void *work_quietly(void *hand)
{
    while (work_one_seed(hand))
        continue;
    return NULL;
}

static int draw_bar(const struct shift *shift, int64_t elapsed_ms)
{
    const uint64_t total = seed_range_count(shift->job->seeds);
    const uint64_t taken = atomic_load(&shift->taken);
    const uint64_t done = taken < total ? taken : total;
    const uint64_t seconds_left = (uint64_t)elapsed_ms * (total - done) / done / 1000;
    char bar[BAR_COLUMNS + 1] = "";

    for (uint64_t column = 0; column < BAR_COLUMNS; column++)
        bar[column] = column < done * BAR_COLUMNS / total ? '#' : '.';
    return fprintf(stderr, "\r%.20s [%s] %3" PRIu64 "%% %4" PRIu64 ":%02" PRIu64 " left",
                   shift->job->label, bar, done * 100 / total, seconds_left / 60,
                   seconds_left % 60);
}

static void work_with_bar(const struct hand *hand)
{
    const int64_t began = clock_milliseconds();
    int64_t drawn = began;
    int width = 0;

    while (work_one_seed(hand)) {
        const int64_t now = clock_milliseconds();

        if (now - drawn >= BAR_INTERVAL_MS) {
            width = draw_bar(hand->shift, now - began);
            drawn = now;
        }
    }
    if (width > 0)
        fprintf(stderr, "\r%*s\r", width, "");
}

/* The caller is the first hand, so the work gets done even if no thread will start. */
void jobs_run(const struct job *job)
{
    struct shift shift = {.job = job};
    struct hand hands[JOBS_MAX] = {{.shift = &shift, .worker = job->workers}};
    pthread_attr_t attributes;
    uint32_t started = 1;

    pthread_attr_init(&attributes);
    pthread_attr_setstacksize(&attributes, STACK_BYTES);
    for (; started < job->worker_count && started < JOBS_MAX; started++) {
        struct hand *const hand = &hands[started];

        *hand = (struct hand){.shift = &shift,
                              .worker = (char *)job->workers + started * job->worker_size};
        if (pthread_create(&hand->thread, &attributes, work_quietly, hand) != 0)
            break;
    }
    pthread_attr_destroy(&attributes);
    if (isatty(STDERR_FILENO))
        work_with_bar(&hands[0]);
    else
        work_quietly(&hands[0]);
    while (--started > 0)
        pthread_join(hands[started].thread, NULL);
}
