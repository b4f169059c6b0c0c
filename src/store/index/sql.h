/*
 * A connection to SQLite whose first error sticks: later calls do nothing and give no rows. So a
 * caller runs a series of statements, and checks once.
 */
#ifndef STORE_INDEX_SQL_H
#define STORE_INDEX_SQL_H

#include <sqlite3.h>
#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

enum {
    SQL_STATEMENTS_MAX = 64,
};

struct database {
    sqlite3 *handle;
    int error; /* SQLITE_OK, or the first failure */
    size_t statement_count;
    struct {
        const char *text;
        sqlite3_stmt *statement;
    } statements[SQL_STATEMENTS_MAX];
};

/* An empty path gives a temporary database. Close it even after an error. */
void sql_open(struct database *db, const char *path);
void sql_close(struct database *db);

/* Frees the cache and every prepared statement, and keeps the cache small from then on. */
void sql_shrink(struct database *db);

/* Runs any number of statements that have no parameters. */
void sql_script(struct database *db, const char *text);

/* Begins a transaction that writes. Fails with no error if another writer does not finish soon. */
bool sql_try_begin(struct database *db);

/* Ends any transaction, and says whether there has been no error. */
bool sql_commit(struct database *db);

struct sql_value {
    int64_t number;
    const char *text; /* it must outlive the statement's run */
};

#define NUMBER(value)              \
    {                              \
        .number = (int64_t)(value) \
    }
#define TEXT(value)     \
    {                   \
        .text = (value) \
    }

/*
 * Gives a statement, ready to run, with the values after `text` bound to ?1, ?2 and so on. It is
 * kept for the next call with the same `text`, which must be a constant. NULL after an error.
 */
#define SQL(db, text, ...)                                         \
    sql_prepare(db, text, (const struct sql_value[]){__VA_ARGS__}, \
                sizeof(struct sql_value[]){__VA_ARGS__} / sizeof(struct sql_value))
sqlite3_stmt *sql_prepare(struct database *db, const char *text, const struct sql_value *values,
                          size_t count);

/* Steps to the next row. A statement that is left before its last is reset by sql_commit. */
bool sql_row(struct database *db, sqlite3_stmt *statement);

/* Runs a statement, and gives the first column of its first row, or 0. */
int64_t sql_run(struct database *db, sqlite3_stmt *statement);

/* Copies a column's text, cut to fit. */
void sql_text(sqlite3_stmt *row, int column, char *buffer, size_t size);

#endif
