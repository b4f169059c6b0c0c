#include "store/index/sql.h"

#include <pthread.h>
#include <stdio.h>

enum {
    USUAL_PATIENCE_MS = 10000,
    WRITER_PATIENCE_MS = 50,
};

static void note(struct database *db, int result)
{
    if (db->error == SQLITE_OK && result != SQLITE_ROW && result != SQLITE_DONE)
        db->error = result;
}

/* Or each connection would take 20 pages of cache at once, and never give them back. */
static void configure(void)
{
    sqlite3_config(SQLITE_CONFIG_PAGECACHE, NULL, 0, 0);
}

void sql_open(struct database *db, const char *path)
{
    static pthread_once_t once = PTHREAD_ONCE_INIT;

    pthread_once(&once, configure);
    *db = (struct database){0};
    note(db,
         sqlite3_open_v2(path, &db->handle,
                         SQLITE_OPEN_READWRITE | SQLITE_OPEN_CREATE | SQLITE_OPEN_NOMUTEX, NULL));
    if (db->error == SQLITE_OK && sqlite3_db_readonly(db->handle, "main") == 1)
        db->error = SQLITE_READONLY;
    if (db->error == SQLITE_OK)
        sqlite3_busy_timeout(db->handle, USUAL_PATIENCE_MS);
}

static void drop_statements(struct database *db)
{
    while (db->statement_count > 0)
        sqlite3_finalize(db->statements[--db->statement_count].statement);
}

void sql_shrink(struct database *db)
{
    drop_statements(db);
    sql_script(db, "PRAGMA cache_size = -500; PRAGMA shrink_memory");
}

void sql_close(struct database *db)
{
    drop_statements(db);
    sqlite3_close(db->handle);
    db->handle = NULL;
}

void sql_script(struct database *db, const char *text)
{
    if (db->error == SQLITE_OK)
        note(db, sqlite3_exec(db->handle, text, NULL, NULL, NULL));
}

bool sql_try_begin(struct database *db)
{
    if (db->error != SQLITE_OK)
        return false;
    sqlite3_busy_timeout(db->handle, WRITER_PATIENCE_MS);

    const int result = sqlite3_exec(db->handle, "BEGIN IMMEDIATE", NULL, NULL, NULL);
    sqlite3_busy_timeout(db->handle, USUAL_PATIENCE_MS);
    if (result != SQLITE_BUSY)
        note(db, result);
    return result == SQLITE_OK;
}

bool sql_commit(struct database *db)
{
    for (size_t at = 0; at < db->statement_count; at++)
        sqlite3_reset(db->statements[at].statement);
    if (db->handle != NULL && !sqlite3_get_autocommit(db->handle))
        note(db, sqlite3_exec(db->handle, db->error == SQLITE_OK ? "COMMIT" : "ROLLBACK", NULL,
                              NULL, NULL));
    return db->error == SQLITE_OK;
}

static sqlite3_stmt *find_statement(struct database *db, const char *text)
{
    sqlite3_stmt *statement = NULL;

    for (size_t at = 0; at < db->statement_count; at++)
        if (db->statements[at].text == text)
            return db->statements[at].statement;
    note(db, db->statement_count == SQL_STATEMENTS_MAX
                 ? SQLITE_MISUSE
                 : sqlite3_prepare_v2(db->handle, text, -1, &statement, NULL));
    if (statement != NULL) {
        db->statements[db->statement_count].text = text;
        db->statements[db->statement_count++].statement = statement;
    }
    return statement;
}

sqlite3_stmt *sql_prepare(struct database *db, const char *text, const struct sql_value *values,
                          size_t count)
{
    sqlite3_stmt *statement = db->error == SQLITE_OK ? find_statement(db, text) : NULL;

    if (statement == NULL)
        return NULL;
    sqlite3_reset(statement);
    for (size_t at = 0; at < count; at++)
        note(db, values[at].text != NULL
                     ? sqlite3_bind_text(statement, (int)at + 1, values[at].text, -1, SQLITE_STATIC)
                     : sqlite3_bind_int64(statement, (int)at + 1, values[at].number));
    return statement;
}

bool sql_row(struct database *db, sqlite3_stmt *statement)
{
    if (db->error != SQLITE_OK)
        return false;

    const int result = sqlite3_step(statement);
    note(db, result);
    return result == SQLITE_ROW;
}

int64_t sql_run(struct database *db, sqlite3_stmt *statement)
{
    const int64_t value = sql_row(db, statement) ? sqlite3_column_int64(statement, 0) : 0;

    sqlite3_reset(statement);
    return value;
}

void sql_text(sqlite3_stmt *row, int column, char *buffer, size_t size)
{
    const char *text = (const char *)sqlite3_column_text(row, column);

    snprintf(buffer, size, "%s", text != NULL ? text : "");
}
