/*
 * Finds the unfinished runs by their claims, without reading runs/. That folder is read only when
 * its time shows that someone else has changed it, say by restoring a backup.
 */
#ifndef STORE_RUNS_UNFINISHED_H
#define STORE_RUNS_UNFINISHED_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#include "store/store.h"

struct claimed_run {
    char name[RUN_NAME_BYTES];
    int64_t opened; /* as in struct timing */
    int64_t played; /* seconds since 1970 */
    bool unsettled; /* it is empty or gone, or ends in a result */
};

/* The run played last comes first. The caller frees `list`. */
struct claimed_runs {
    struct claimed_run *list;
    size_t count;
};

struct claimed_runs unfinished_list(const struct store *store);

/* Whether a file in runs/ is a recording, by its name. */
bool is_run_name(const char *name);

/* Lists a recording as unfinished. */
bool unfinished_add(const struct store *store, const char *name);

/* Ask before changing runs/, and if it was current, stamp it afterwards. */
bool unfinished_is_current(const struct store *store);
void unfinished_stamp(const struct store *store);

#endif
