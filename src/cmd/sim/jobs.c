#include "cmd/sim/jobs.h"

#include <inttypes.h>
#include <pthread.h>
#include <stdatomic.h>
#include <stdbool.h>
#include <stdio.h>
#include <unistd.h>

#include "cmd/sim/common.h"
#include "util/clock.h"

enum {
    BAR_COLUMNS = 30,
    BAR_INTERVAL_MS = 250,
    /* musl's default is too small for a deep search. */
    STACK_BYTES = 8 << 20,
};

struct work_queue {
    const struct job *job;
    atomic_uint_least32_t taken;
};

static pthread_mutex_t results_lock = PTHREAD_MUTEX_INITIALIZER;

void jobs_lock(void)
{
    pthread_mutex_lock(&results_lock);
}

void jobs_unlock(void)
{
    pthread_mutex_unlock(&results_lock);
}

static bool work_one_seed(struct work_queue *queue, struct scratch *scratch)
{
    const struct job *const job = queue->job;
    const uint32_t index = atomic_fetch_add(&queue->taken, 1);

    if (index >= seed_range_count(job->seeds))
        return false;
    job->work(job->context, job->seeds.first + index, scratch);
    return true;
}

static void *work_quietly(void *queue)
{
    struct scratch *const scratch = memory_scratch();

    while (work_one_seed(queue, scratch))
        continue;
    scratch_free(scratch);
    return NULL;
}

static int draw_bar(const struct work_queue *queue, int64_t elapsed_ms)
{
    const uint64_t total = seed_range_count(queue->job->seeds);
    const uint64_t taken = atomic_load(&queue->taken);
    const uint64_t done = taken < total ? taken : total;
    const uint64_t seconds_left = (uint64_t)elapsed_ms * (total - done) / done / 1000;
    char bar[BAR_COLUMNS + 1] = "";

    for (uint64_t column = 0; column < BAR_COLUMNS; column++)
        bar[column] = column < done * BAR_COLUMNS / total ? '#' : '.';
    return fprintf(stderr, "\r%.20s [%s] %3" PRIu64 "%% %4" PRIu64 ":%02" PRIu64 " left",
                   queue->job->label, bar, done * 100 / total, seconds_left / 60,
                   seconds_left % 60);
}

static void work_with_bar(struct work_queue *queue)
{
    struct scratch *const scratch = memory_scratch();
    const int64_t began = clock_milliseconds();
    int64_t drawn = began;
    int width = 0;

    while (work_one_seed(queue, scratch)) {
        const int64_t now = clock_milliseconds();

        if (now - drawn >= BAR_INTERVAL_MS) {
            width = draw_bar(queue, now - began);
            drawn = now;
        }
    }
    if (width > 0)
        fprintf(stderr, "\r%*s\r", width, "");
    scratch_free(scratch);
}

/* The calling thread works too, so the job gets done even if no other thread can be started. */
void jobs_run(const struct job *job)
{
    struct work_queue queue = {.job = job};
    pthread_t threads[JOBS_MAX];
    pthread_attr_t attributes;
    uint32_t started = 1;

    pthread_attr_init(&attributes);
    pthread_attr_setstacksize(&attributes, STACK_BYTES);
    while (started < job->threads &&
           pthread_create(&threads[started], &attributes, work_quietly, &queue) == 0)
        started++;
    pthread_attr_destroy(&attributes);
    if (isatty(STDERR_FILENO))
        work_with_bar(&queue);
    else
        work_quietly(&queue);
    while (--started > 0)
        pthread_join(threads[started], NULL);
}
