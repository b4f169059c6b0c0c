/* What the files of the index share. Its database belongs to the thread while that is working. */
#ifndef STORE_INDEX_INTERNAL_H
#define STORE_INDEX_INTERNAL_H

#include <pthread.h>
#include <stdatomic.h>

#include "store/index/queries.h"
#include "store/index/sql.h"

/* A band of points is about one floor of the crypt, or one room of the tower. */
#define BAND_POINTS "1000000000"

enum {
    INSERT_BYTES = 512,
};

/* After each failure of the database the next of these is tried. */
enum index_storage {
    STORAGE_FILE,
    STORAGE_NEW_FILE,
    STORAGE_TEMPORARY,
    STORAGE_NONE,
};

struct index {
    struct store store; /* of a shared index, only `index` is set */
    struct store_path scores;
    bool shared;
    bool (*restore)(struct index *index, const char *host);
    const char *host;

    struct database db;
    enum index_storage storage;
    char insert[INSERT_BYTES]; /* the statement that adds a score */
    uint64_t player_id;
    struct fault fault;

    pthread_t thread;
    bool has_thread;
    pthread_mutex_t mutex; /* for the next three */
    pthread_cond_t ended;
    bool working;
    enum refresh wanted; /* or 0 */
    atomic_bool stopping;
    atomic_uint percent;
};

/* schema.c: opens the database if it is closed, has failed or was removed, or sets the fault. */
bool schema_connect(struct index *index);

/* rows.c */
int64_t counter_get(struct index *index, const char *name);
void counter_set(struct index *index, const char *name, int64_t value);

struct counter_name mode_counter(const char *name, enum mode mode);

int64_t board_number(struct board_key key);

/* A row of `scores` has these columns, and then those of score_fields. */
enum {
    SCORE_ID,
    SCORE_HOLDER,
    SCORE_BOARD,
    SCORE_DAY_BOARD,
    SCORE_TIEBREAK,
    SCORE_FIRST_FIELD,
};

/* Adds a row, unless the run has one. */
bool row_insert(struct index *index, int64_t id, const struct score *score);
bool row_read(struct index *index, sqlite3_stmt *row, struct score *score);

/* The id of a run's row, or 0. */
int64_t row_find(struct index *index, const struct score *score);

/* ingest.c: each fails if the index is stopping, has a fault, or its database has failed. */
bool ingest_lock(struct index *index); /* waits to begin a transaction that writes */
bool ingest_scores(struct index *index);
void ingest_earned(struct index *index, const struct profile *earned);

/* recover.c */
bool recover_from_recordings(struct index *index);

#endif
