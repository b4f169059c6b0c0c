/*
 * What lasts from run to run, as named numbers that only grow: personal bests, unlocks, the codex,
 * lessons shown. So two copies of the game can both add to them, and neither undoes the other.
 */
#ifndef STORE_PROFILE_H
#define STORE_PROFILE_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#include "store/fault.h"
#include "store/store.h"

enum {
    TALLIES_MAX = 256,
    TALLY_NAME_BYTES = 48,
    PROFILE_BYTES_MAX = 64 << 10,
};

struct tally {
    char name[TALLY_NAME_BYTES]; /* a to z, digits, '_', '-' and '.', such as "met.bull" */
    uint64_t value;
};

/* Start with `struct profile profile = {0}`. */
struct profile {
    size_t count;
    struct tally tallies[TALLIES_MAX];
    bool unsaved;
};

/* Takes in what it can of the tallies on disk. Fails if the file is one that cannot be kept up. */
bool profile_load(struct profile *profile, const struct store *store, struct fault *fault);

/* 0 for a tally that was never raised. */
uint64_t profile_get(const struct profile *profile, const char *name);

/* In memory only. Says whether the value was higher than the tally. */
bool profile_raise(struct profile *profile, const char *name, uint64_t value);

/* Merges with the file, and does nothing unless a tally is unsaved. Call it after drawing. */
bool profile_save(struct profile *profile, const struct store *store, struct fault *fault);

#endif
