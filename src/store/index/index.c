/* The life of an index, and the thread that updates it. */
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <time.h>
#ifdef __GLIBC__
#include <malloc.h>
#endif

#include "store/index/internal.h"
#include "store/runs/register.h"
#include "store/scores/scores.h"

enum {
    STACK_BYTES = 512 << 10, /* the usual 8 MiB would count against a host's limit on memory */
};

static struct index *index_new(void)
{
    struct index *index = calloc(1, sizeof *index);

    if (index != NULL) {
        pthread_mutex_init(&index->mutex, NULL);
        pthread_cond_init(&index->ended, NULL);
    }
    return index;
}

struct index *index_for_player(const struct store *store)
{
    struct index *index = index_new();

    if (index != NULL) {
        index->store = *store;
        index->scores = store_scores(store);
    }
    return index;
}

struct index *index_for_shared(const char *path, const char *scores,
                               bool (*restore)(struct index *index, const char *host),
                               const char *host)
{
    struct index *index = index_new();

    if (index != NULL) {
        snprintf(index->store.index, sizeof index->store.index, "%s", path);
        snprintf(index->scores.text, sizeof index->scores.text, "%s", scores);
        index->shared = true;
        index->restore = restore;
        index->host = host;
    }
    return index;
}

void index_close(struct index *index)
{
    if (index == NULL)
        return;
    index->stopping = true;
    if (index->has_thread)
        pthread_join(index->thread, NULL);
    sql_close(&index->db);
    pthread_cond_destroy(&index->ended);
    pthread_mutex_destroy(&index->mutex);
    free(index);
}

static void restore_shared(struct index *index)
{
    if (counter_get(index, "restored") || !index->restore(index, index->host) ||
        !ingest_lock(index))
        return;
    counter_set(index, "restored", true);
    sql_commit(&index->db);
}

static void catch_up(struct index *index, enum refresh depth)
{
    struct database *db = &index->db;

    if (!index->shared)
        index->player_id = find_player_id(&index->store);
    if (!ingest_scores(index))
        return;
    if (index->shared)
        restore_shared(index);
    else if (depth == REFRESH_ALL)
        recover_from_recordings(index);
    if (ingest_scores(index) && counter_get(index, "junk") > 0 &&
        !sql_run(db, sql_prepare(db, "SELECT 1 FROM scores", NULL, 0)) && db->error == SQLITE_OK)
        scores_fault(LINE_BINARY, index->scores.text, &index->fault);
}

/* glibc would keep what was freed, which after a large update is many megabytes. */
static void give_back_memory(struct index *index)
{
    sql_shrink(&index->db);
#ifdef __GLIBC__
    malloc_trim(0);
#endif
}

static void update(struct index *index, enum refresh depth)
{
    do {
        index->fault.kind = FAULT_NONE;
        index->percent = 0;
        if (!schema_connect(index))
            return;
        catch_up(index, depth);
        give_back_memory(index);
        depth = REFRESH_ALL;
    } while (index->db.error != SQLITE_OK && !index->stopping);
}

static void *work(void *argument)
{
    struct index *index = argument;

    pthread_mutex_lock(&index->mutex);
    while (index->wanted != 0 && !index->stopping) {
        const enum refresh depth = index->wanted;

        index->wanted = 0;
        pthread_mutex_unlock(&index->mutex);
        update(index, depth);
        pthread_mutex_lock(&index->mutex);
    }
    index->working = false;
    pthread_cond_broadcast(&index->ended);
    pthread_mutex_unlock(&index->mutex);
    return NULL;
}

/* Signals are for the thread that waits for input, so this one begins with all of them blocked. */
static bool start_thread(struct index *index)
{
    pthread_attr_t attributes;
    sigset_t all;
    sigset_t usual;

    sigfillset(&all);
    pthread_attr_init(&attributes);
    pthread_attr_setstacksize(&attributes, STACK_BYTES);
    pthread_sigmask(SIG_SETMASK, &all, &usual);

    const bool started = pthread_create(&index->thread, &attributes, work, index) == 0;
    pthread_sigmask(SIG_SETMASK, &usual, NULL);
    pthread_attr_destroy(&attributes);
    return started;
}

void index_refresh(struct index *index, enum refresh depth)
{
    pthread_mutex_lock(&index->mutex);

    const bool was_working = index->working;
    index->working = true;
    if (depth > index->wanted)
        index->wanted = depth;
    pthread_mutex_unlock(&index->mutex);
    if (was_working)
        return;
    if (index->has_thread)
        pthread_join(index->thread, NULL);
    index->has_thread = start_thread(index);
    if (!index->has_thread) {
        index->working = false;
        fault_set(&index->fault, FAULT_SYSTEM, "", 0,
                  "the scores cannot be indexed: out of memory or threads");
    }
}

bool index_wait(struct index *index, int64_t milliseconds)
{
    struct timespec end;

    clock_gettime(CLOCK_REALTIME, &end);

    const int64_t nanoseconds = end.tv_nsec + milliseconds * 1000000;
    end.tv_sec += (time_t)(nanoseconds / 1000000000);
    end.tv_nsec = (long)(nanoseconds % 1000000000);
    pthread_mutex_lock(&index->mutex);
    while (index->working && milliseconds > 0 &&
           pthread_cond_timedwait(&index->ended, &index->mutex, &end) == 0)
        continue;

    const bool ended = !index->working;
    pthread_mutex_unlock(&index->mutex);
    return ended;
}

uint32_t index_percent(const struct index *index)
{
    return index->percent;
}

const struct fault *index_fault(struct index *index)
{
    return index_wait(index, 0) && index->fault.kind != FAULT_NONE ? &index->fault : NULL;
}

bool index_is_stopping(const struct index *index)
{
    return index->stopping || index->db.error != SQLITE_OK || index->fault.kind != FAULT_NONE;
}
