#include "app/runs/backlog.h"

#include <string.h>

static struct run *remove_at(struct backlog *backlog, size_t index)
{
    struct run *run = backlog->runs[index];

    for (backlog->count--; index < backlog->count; index++)
        backlog->runs[index] = backlog->runs[index + 1];
    return run;
}

/* A run that another copy took is that copy's to save. */
static void close_run(struct backlog *backlog, struct run *run)
{
    struct fault fault;

    if (!run_close(run, &fault) && fault.kind != FAULT_BUSY)
        backlog->lost = fault;
}

static bool catches_up(struct run *run)
{
    if (run_flush_is_due(run))
        run_flush(run);
    return run_saving(run) != SAVING_BEHIND;
}

void backlog_release(struct backlog *backlog, struct run *run)
{
    if (catches_up(run)) {
        close_run(backlog, run);
        return;
    }
    if (backlog->count == BACKLOG_MAX)
        close_run(backlog, remove_at(backlog, 0));
    backlog->runs[backlog->count++] = run;
}

struct run *backlog_reclaim(struct backlog *backlog, const char *name)
{
    for (size_t i = 0; i < backlog->count; i++)
        if (strcmp(run_name(backlog->runs[i]), name) == 0)
            return remove_at(backlog, i);
    return NULL;
}

void backlog_retry(struct backlog *backlog)
{
    while (backlog->count > 0 && catches_up(backlog->runs[0]))
        close_run(backlog, remove_at(backlog, 0));
}

void backlog_close(struct backlog *backlog)
{
    while (backlog->count > 0)
        close_run(backlog, remove_at(backlog, 0));
}
