/* The file side of a run in play: getting its lines to disk and its result into the scores. */
#ifndef STORE_RUNS_SAVE_H
#define STORE_RUNS_SAVE_H

#include "store/recording/entry.h"
#include "store/runs/journal.h"
#include "store/runs/run.h"

struct run {
    const struct store *store; /* NULL for run_record_to */
    struct recording *recording;
    char name[RUN_NAME_BYTES];
    struct store_path path;
    struct journal journal;
    int claim;         /* -1 before it is taken and once the run is over and scored */
    bool unregistered; /* the profile is yet to know of the run */
    bool is_new;       /* its file is yet to be made */
    bool name_is_new;  /* its file's name is yet to be flushed */
    bool flush_due;
    bool taken;
    struct fault write_fault; /* cleared by the next good write */
    struct fault flush_fault; /* cleared by the next good flush */
};

/* Makes room for all the lines that one change of the run can bring. */
bool save_reserve(struct run *run);
void save_entry(struct run *run, struct recording_entry entry);

/* Adds the lines that the run's state calls for: a new floor, a hash, a result. */
void save_pending(struct run *run);
void save_hash(struct run *run);

/* Writes every line so far, without flushing. */
bool save_write(struct run *run);

#endif
