/* The tables of an index, and the file that holds them. */
#include <fcntl.h>
#include <unistd.h>

#include "store/disk.h"
#include "store/index/internal.h"

enum {
    /* A change to the schema's text is noticed. Raise this when rows are filled differently. */
    INDEX_VERSION = 2,
    SCHEMA_BYTES = 4096,
};

#define SUMMED_COLUMN(field) #field " INTEGER, "

#define COUNT_NEW_PLACE                                                     \
    "INSERT INTO bands VALUES (new.board, new.points / " BAND_POINTS ", 1)" \
    " ON CONFLICT (board, band) DO UPDATE SET total = total + 1;"
#define UNCOUNT_OLD_PLACE                                                               \
    "UPDATE bands SET total = total - 1 WHERE board = old.board AND band = old.points " \
    "/ " BAND_POINTS ";"

/* add_schema puts `scores` before these: a row for each run, with a column for each of its fields.
 */
/* clang-format off */
static const char tables[] =
    "CREATE UNIQUE INDEX scores_by_run ON scores (starttime, player_id, seed, tiebreak);"
    

    /* A holder's best score on a board. The holder is a player if shared, and else the score. */
    "CREATE TABLE places (board INTEGER, holder INTEGER, points INTEGER, ended INTEGER,"
    " score INTEGER, PRIMARY KEY (board, holder)) WITHOUT ROWID;"
    "CREATE INDEX places_by_rank ON places (board, points DESC, ended, score);"

    /* The number of places in each band of points, so that a rank counts only within its own. */
    "CREATE TABLE bands (board INTEGER, band INTEGER, total INTEGER, PRIMARY KEY (board, band))"
    " WITHOUT ROWID;"
    "CREATE TRIGGER place_added AFTER INSERT ON places BEGIN " COUNT_NEW_PLACE " END;"
    "CREATE TRIGGER place_removed AFTER DELETE ON places BEGIN " UNCOUNT_OLD_PLACE " END;"
    "CREATE TRIGGER place_changed AFTER UPDATE ON places BEGIN "
    UNCOUNT_OLD_PLACE COUNT_NEW_PLACE " END;"

    /* Sums over the runs that ended alike, of which there are few kinds. */
    "CREATE TABLE totals (mode INTEGER, rules INTEGER, passed INTEGER, result INTEGER, death TEXT,"
    " origin INTEGER, assisted INTEGER, runs INTEGER, " SUMMED_FIELDS(SUMMED_COLUMN)
    " PRIMARY KEY (mode, rules, passed, result, death, origin, assisted)) WITHOUT ROWID;"

    /* Each file of runs/ as it was last seen. `number` is 0 for one that is not the player's. */
    "CREATE TABLE recordings (name TEXT PRIMARY KEY, size INTEGER, modified INTEGER, mode INTEGER,"
    " number INTEGER, started INTEGER, turns INTEGER, finished INTEGER, played INTEGER) WITHOUT ROWID;"

    /* The least that the profile should hold, and the index's own notes. */
    "CREATE TABLE earned (name TEXT PRIMARY KEY, value INTEGER) WITHOUT ROWID;"
    "CREATE TABLE counters (name TEXT PRIMARY KEY, value INTEGER) WITHOUT ROWID;";
/* clang-format on */

static void add_schema(struct text *schema, bool shared)
{
    text_add(schema, "CREATE TABLE scores (id INTEGER PRIMARY KEY, holder INTEGER, board INTEGER,"
                     " day_board INTEGER, tiebreak INTEGER");
    for (size_t at = 0; at < score_field_count; at++)
        text_add(schema, ", %s %s", score_fields[at].name,
                 score_fields[at].type == FIELD_TEXT ? "TEXT" : "INTEGER");
    text_add(schema, ");%s%s", tables,
             shared ? "CREATE INDEX scores_by_holder ON scores (holder);"
                    : "CREATE INDEX scores_by_end ON scores (endtime);"
                      "CREATE INDEX scores_by_origin ON scores (origin, starttime);");
}

static void write_insert(struct text insert)
{
    text_add(&insert, "INSERT OR IGNORE INTO scores VALUES (?");
    for (size_t at = 1; at < SCORE_FIRST_FIELD + score_field_count; at++)
        text_add(&insert, ",?");
    text_add(&insert, ")");
}

/* A database of another version counts as damaged. */
static void open_database(struct index *index, const char *path)
{
    struct database *db = &index->db;
    struct text schema = TEXT_OF_SIZE(SCHEMA_BYTES);

    add_schema(&schema, index->shared);
    write_insert(text_in(index->insert, sizeof index->insert));

    const int version = (int)(digest_add(INDEX_VERSION, schema.bytes, schema.length) >> 33) | 1;

    sql_open(db, path);
    sql_script(db, "PRAGMA synchronous = NORMAL; PRAGMA journal_size_limit = 4000000");

    const int64_t found = sql_run(db, sql_prepare(db, "PRAGMA user_version", NULL, 0));
    if (found == 0) {
        text_add(&schema, "PRAGMA user_version = %d; COMMIT", version);
        sql_script(db, "PRAGMA journal_mode = WAL; BEGIN");
        sql_script(db, schema.bytes);
    } else if (found != version) {
        db->error = SQLITE_CORRUPT;
    }
}

static void remove_file(const char *path, const char *suffix)
{
    struct text name = TEXT_OF_SIZE(sizeof(struct store_path));

    text_add(&name, "%s%s", path, suffix);
    unlink(name.bytes);
}

/* The lock keeps two processes from making the file at once, or from removing each other's new one.
 */
static void open_file(struct index *index, bool discard)
{
    const char *path = index->store.index;
    struct text lock_path = TEXT_OF_SIZE(sizeof(struct store_path));

    text_add(&lock_path, "%s.lock", path);

    const int lock = disk_open(lock_path.bytes, O_RDWR | O_CREAT, &(struct fault){0});
    if (lock >= 0 && disk_lock(lock, LOCK_EX)) {
        if (discard || access(path, F_OK) != 0) {
            remove_file(path, "");
            remove_file(path, "-wal");
            remove_file(path, "-shm");
        }
        open_database(index, path);
    } else {
        index->db.error = SQLITE_CANTOPEN;
    }
    if (lock >= 0)
        close(lock);
}

static bool has_moved(const struct database *db)
{
    int moved = 0;

    return db->handle != NULL &&
           sqlite3_file_control(db->handle, "main", SQLITE_FCNTL_HAS_MOVED, &moved) == SQLITE_OK &&
           moved;
}

static bool is_damage(int error)
{
    return error == SQLITE_CORRUPT || error == SQLITE_NOTADB || error == SQLITE_ERROR ||
           error == SQLITE_CONSTRAINT;
}

/* A new file helps only if the old one was damaged. */
static enum index_storage storage_after(enum index_storage failed, int error)
{
    if (failed == STORAGE_FILE)
        return is_damage(error) ? STORAGE_NEW_FILE : STORAGE_TEMPORARY;
    return failed == STORAGE_NEW_FILE ? STORAGE_TEMPORARY : STORAGE_NONE;
}

bool schema_connect(struct index *index)
{
    struct database *db = &index->db;

    if (index->store.index[0] == '\0' && index->storage < STORAGE_TEMPORARY)
        index->storage = STORAGE_TEMPORARY;
    if (index->storage < STORAGE_TEMPORARY && has_moved(db)) {
        sql_close(db);
        db->error = SQLITE_OK;
    }
    while (index->storage != STORAGE_NONE && (db->handle == NULL || db->error != SQLITE_OK)) {
        const int error = db->error;

        sql_close(db);
        if (error != SQLITE_OK)
            index->storage = storage_after(index->storage, error);
        if (index->storage < STORAGE_TEMPORARY)
            open_file(index, error != SQLITE_OK);
        else if (index->storage == STORAGE_TEMPORARY)
            open_database(index, "");
    }
    return index->storage != STORAGE_NONE ||
           fault_set(&index->fault, FAULT_SYSTEM, "", 0, "the scores cannot be indexed: %s",
                     sqlite3_errstr(db->error));
}
