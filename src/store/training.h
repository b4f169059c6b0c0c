/*
 * The record of lessons and puzzles: lines of text in training/. Each sitting adds to a file of its
 * own, so two copies of the game never write the same one, and copied folders merge whole.
 */
#ifndef STORE_TRAINING_H
#define STORE_TRAINING_H

#include "store/fault.h"
#include "store/store.h"

enum {
    EXERCISE_NAME_BYTES = 48,
    TRAINING_ENTRIES_MAX = 500000,
    TRAINING_BYTES_MAX = 64 << 20, /* in all its files */
    SITTING_ENTRIES_MAX = 5000,
};

enum exercise_kind {
    EXERCISE_LESSON,
    EXERCISE_PUZZLE,  /* met for the first time */
    EXERCISE_AGAIN,   /* a puzzle met before */
    EXERCISE_MISTAKE, /* from one of the player's runs */
    EXERCISE_KIND_COUNT,
};

struct exercise {
    uint64_t time; /* milliseconds since 1970 */
    enum exercise_kind kind;
    bool solved;
    char name[EXERCISE_NAME_BYTES]; /* in lower case */
};

/* Start with `struct training training = {.store = store}`. */
struct training {
    const struct store *store; /* NULL after loading keeps new entries in memory alone */
    struct exercise *entries;  /* the oldest first */
    size_t count;
    size_t capacity;  /* in bytes */
    uint64_t sitting; /* names the file that is added to, or 0 until there is one */
    uint32_t written;
};

/* Passes over damaged lines. On a failure it keeps what it could read. */
bool training_load(struct training *training, struct fault *fault);
void training_free(struct training *training);

/* Adds an entry, in memory at least, and flushes it to disk. */
bool training_add(struct training *training, enum exercise_kind kind, const char *name, bool solved,
                  struct fault *fault);

/* The latest entry with this name, in any letter case; or NULL. */
const struct exercise *training_find(const struct training *training, const char *name);

/* Reads a line such as "1798545600123 puzzle c1-2be569-41 solved". It may change the line. */
bool exercise_parse(char *line, struct exercise *exercise);

#endif
