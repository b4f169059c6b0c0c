/*
 * What lasts from run to run, as named numbers that only grow: personal bests, unlocks, the codex,
 * tips shown. So two copies of the game can both add to them, and neither undoes the other.
 */
#ifndef STORE_PROFILE_H
#define STORE_PROFILE_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#include "store/fault.h"
#include "store/store.h"

#define BEST_CRYPT_FLOOR "best.crypt.floor"
#define BEST_TOWER_ROOMS "best.tower.rooms"

enum {
    PROFILE_COUNTERS_MAX = 256,
    COUNTER_NAME_BYTES = 48,
    PROFILE_BYTES_MAX = 64 << 10,
};

struct counter_name {
    char text[COUNTER_NAME_BYTES];
};

struct profile_counter {
    char name[COUNTER_NAME_BYTES]; /* a to z, digits, '_', '-' and '.', such as "met.bull" */
    uint64_t value;
};

/* Start with `struct profile profile = {0}`. */
struct profile {
    size_t count;
    struct profile_counter counters[PROFILE_COUNTERS_MAX];
    bool unsaved;
};

/* Merges in the counters on disk. Fails if the file cannot be read or could not be written. */
bool profile_load(struct profile *profile, const struct store *store, struct fault *fault);

/* "KIND.KEY" */
struct counter_name counter_named(const char *kind, const char *key);

/* 0 for a counter that was never raised. */
uint64_t profile_get(const struct profile *profile, const char *name);

/* In memory only. Says whether the value was higher than the counter. */
bool profile_raise(struct profile *profile, const char *name, uint64_t value);

/* Merges with the file, and does nothing unless a counter is unsaved. Call it after drawing. */
bool profile_save(struct profile *profile, const struct store *store, struct fault *fault);

/*
 * For a change that no other copy of the game may come between. The first gives the locked file, or
 * -1, and merges in what it can read either way.
 */
int profile_lock(struct profile *profile, const struct store *store, struct fault *fault);
bool profile_write_and_unlock(const struct profile *profile, int file, const struct store *store,
                              struct fault *fault);

#endif
