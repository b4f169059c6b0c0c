/* A player's runs. Nothing here takes longer for the finished ones that are on disk. */
#ifndef STORE_RUNS_RUNS_H
#define STORE_RUNS_RUNS_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>
#include <stdio.h>

#include "store/runs/run.h"

struct resumed {
    struct run *run;           /* NULL when there is none to resume, or it is busy */
    bool busy;                 /* another copy has it: offer run_resume with CLAIM_TAKE_OVER */
    char name[RUN_NAME_BYTES]; /* of the run or the busy one */
    struct fault skipped;      /* the latest run that could not be read, to tell the player */
};

/* For start-up: runs_settle, then the run played last in a mode, or in any with MODE_COUNT. */
struct resumed runs_resume_latest(const struct store *store, enum mode mode);

/* Fails if runs may be there that cannot be found. To have none yet is no fault. */
bool runs_are_in_reach(const struct store *store, struct fault *fault);

/* Scores the runs that ended without reaching the boards. Call it before printing scores. */
void runs_settle(const struct store *store);

struct unfinished {
    char name[RUN_NAME_BYTES];
    int64_t played; /* seconds since 1970 */
    bool busy;      /* it is being played, perhaps by the caller */
    struct fault fault;
    struct header header; /* this and the rest only with FAULT_NONE */
    struct standing standing;
    bool assisted;
};

/* Passes over `skip`, fills in up to `most`, the one played last first, and says how many. */
size_t runs_list_unfinished(const struct store *store, size_t skip, struct unfinished *list,
                            size_t most);

/* Finds a daily or random run on this seed that has no result yet. Sets its name and header. */
bool runs_find_at_stake(const struct store *store, enum mode mode, uint32_t seed,
                        struct unfinished *run);

/* Whether the player began a run on the same seed before this one. */
bool runs_tried_before(const struct store *store, const struct header *header);

/* Removes a recording, finished or not, unless it is being played. Its score stays. */
bool runs_delete(const struct store *store, const char *name, struct fault *fault);

/* Copies a recording to `out`. Control characters, which no sound one has, become '?'. */
bool runs_export(const struct store *store, const char *name, FILE *out, struct fault *fault);

#endif
