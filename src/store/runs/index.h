/*
 * Finds the unfinished runs by their claims, without reading runs/. That folder is read only when
 * its time shows that someone else has changed it, say by restoring a backup.
 */
#ifndef STORE_RUNS_INDEX_H
#define STORE_RUNS_INDEX_H

#include <stdbool.h>
#include <stddef.h>
#include <time.h>

#include "store/store.h"

struct indexed {
    char name[RUN_NAME_BYTES];
    struct timespec played;
    bool unsettled; /* it is empty or gone, or ends in a result */
};

/* The run played last comes first. The caller frees `list`. */
struct index {
    struct indexed *list;
    size_t count;
};

struct index index_read(const struct store *store);

/* Compares two of struct indexed, as qsort does. */
int index_order(const void *left, const void *right);

/* Ask before changing runs/, and if it was current, stamp it afterwards. */
bool index_is_current(const struct store *store);
void index_stamp(const struct store *store);

#endif
