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

struct work_queue {
    const struct job *job;
    atomic_uint_least32_t taken;
};

struct job_thread {
    struct work_queue *queue;
    void *worker;
    pthread_t id;
};

static bool work_one_seed(const struct job_thread *thread)
{
    const struct job *const job = thread->queue->job;
    const uint32_t index = atomic_fetch_add(&thread->queue->taken, 1);

    if (index >= seed_range_count(job->seeds))
        return false;
    job->work(thread->worker, job->seeds.first + index);
    return true;
}

static void *work_quietly(void *thread)
{
    while (work_one_seed(thread))
        continue;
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

static void work_with_bar(const struct job_thread *thread)
{
    const int64_t began = clock_milliseconds();
    int64_t drawn = began;
    int width = 0;

    while (work_one_seed(thread)) {
        const int64_t now = clock_milliseconds();

        if (now - drawn >= BAR_INTERVAL_MS) {
            width = draw_bar(thread->queue, now - began);
            drawn = now;
        }
    }
    if (width > 0)
        fprintf(stderr, "\r%*s\r", width, "");
}

/* The calling thread works too, so the job gets done even if no other thread can be started. */
void jobs_run(const struct job *job)
{
    struct work_queue queue = {.job = job};
    struct job_thread threads[JOBS_MAX] = {{.queue = &queue, .worker = job->workers}};
    pthread_attr_t attributes;
    uint32_t started = 1;

    pthread_attr_init(&attributes);
    pthread_attr_setstacksize(&attributes, STACK_BYTES);
    for (; started < job->worker_count && started < JOBS_MAX; started++) {
        struct job_thread *const thread = &threads[started];

        *thread = (struct job_thread){.queue = &queue,
                                      .worker = (char *)job->workers + started * job->worker_size};
        if (pthread_create(&thread->id, &attributes, work_quietly, thread) != 0)
            break;
    }
    pthread_attr_destroy(&attributes);
    if (isatty(STDERR_FILENO))
        work_with_bar(&threads[0]);
    else
        work_quietly(&threads[0]);
    while (--started > 0)
        pthread_join(threads[started].id, NULL);
}
