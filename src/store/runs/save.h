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
    struct store_path path, claim_path;
    struct journal journal;
    int claim;          /* -1 before it is taken and once the run is over and scored */
    bool unregistered;  /* the profile is yet to know of the run */
    bool seed_unlisted; /* so is the list of seeds */
    bool is_new;        /* its file is yet to be made */
    bool has_file;      /* a write has worked */
    bool name_is_new;   /* its file's name is yet to be flushed */
    bool is_format_1;   /* its first line says so, and must change before a later kind of line */
    bool may_be_scored; /* an earlier try at scoring it may have worked */

    bool was_listed_first;  /* among the unfinished runs, and none was opened since */
    bool is_timing;         /* false while lines that a crash left out are being added */
    int64_t opened;         /* as in struct timing */
    int64_t clock_start;    /* on clock_milliseconds, where its real time counts from */
    int64_t time_line_due;  /* on the same clock */
    uint64_t time_line_end; /* in the file */
    uint32_t timed_actions; /* `actions` at that line */

    bool flush_due;
    bool paths_unchecked; /* since the last write */
    bool taken;
    struct fault write_fault; /* cleared by the next good write */
    struct fault flush_fault; /* cleared by the next good flush */
};

/* Makes room for all the lines that one change of the run can bring. */
bool save_reserve(struct run *run);
void save_entry(struct run *run, struct recording_entry entry);

/* Adds the lines that the run's state calls for: a new floor, a hash, the time, a result. */
void save_pending(struct run *run);
void save_hash(struct run *run);
void save_time(struct run *run);

/* Writes every line so far, without flushing. */
bool save_write(struct run *run);

/* The same for a move, whose frame is waiting. It may leave the paths to run_check_paths. */
void save_move(struct run *run);

#endif
