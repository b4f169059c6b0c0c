/*
 * Keeps an index in step with its score file. Lines are taken in by batches, each in a transaction
 * that also notes how far the file has been read, so any process can carry on where another
 * stopped.
 */
#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <sys/stat.h>
#include <unistd.h>

#include "store/disk.h"
#include "store/index/internal.h"
#include "store/scores/scores.h"
#include "util/clock.h"

enum {
    BATCH_BYTES = 16 << 20,
    STALL_MILLISECONDS = 30000, /* a writer that gets no further in this time has been stopped */
    SAMPLES = 64,
    SAMPLE_BYTES = 4096,
};

/* clang-format off */
#define ADD_PLACES(board, condition)                                                        \
    "INSERT INTO places SELECT " board ", holder, points, endtime, id FROM scores"          \
    " WHERE " condition " AND " board " <> 0 ORDER BY 1, 3 DESC"                            \
    " ON CONFLICT (board, holder) DO UPDATE"                                                \
    " SET points = excluded.points, ended = excluded.ended, score = excluded.score"         \
    " WHERE (excluded.points, ended, score) > (points, excluded.ended, excluded.score)"

#define SUM_OF(field) ", ?3 * sum(" #field ")"
#define ADD_TO(field) ", " #field " = " #field " + excluded." #field

/* Adds the scores from ?1 to ?2, or takes them away if ?3 is -1. */
static const char add_totals[] =
    "INSERT INTO totals SELECT mode, rules, passed, result, death, origin, assisted, ?3 * count(*)"
    SUMMED_FIELDS(SUM_OF)
    " FROM scores WHERE id BETWEEN ?1 AND ?2 GROUP BY 1, 2, 3, 4, 5, 6, 7"
    " ON CONFLICT (mode, rules, passed, result, death, origin, assisted)"
    " DO UPDATE SET runs = runs + excluded.runs" SUMMED_FIELDS(ADD_TO);
/* clang-format on */

/* The score file as it stood when it was opened. One that is missing has no `file`, and is empty.
 */
struct score_file {
    FILE *file;
    int64_t size, modified, inode;
};

struct score_batch {
    int64_t first_id, next_id;
    struct profile earned;
    int64_t streaks[MODE_COUNT], longest_streaks[MODE_COUNT];
};

/* The lock waits out an append, during which the file's time is new and its size is not. */
static bool open_scores(struct index *index, struct score_file *source)
{
    const char *path = index->scores.text;
    const int file = open(path, O_RDONLY | O_NONBLOCK | O_CLOEXEC);
    struct stat status;

    *source = (struct score_file){0};
    if (file < 0)
        return errno == ENOENT || errno == ENOTDIR || fault_from_errno(&index->fault, path);
    if (!disk_lock(file, LOCK_SH) || fstat(file, &status) != 0 ||
        (source->file = fdopen(file, "r")) == NULL)
        return disk_close(file, false, path, &index->fault);
    flock(file, LOCK_UN);
    source->size = status.st_size;
    source->modified = disk_modified(&status);
    source->inode = (int64_t)status.st_ino;
    return S_ISREG(status.st_mode) ||
           fault_set(&index->fault, FAULT_DAMAGED, path, 0, "not an ordinary file; move it aside");
}

static void close_scores(const struct score_file *source)
{
    if (source->file != NULL)
        fclose(source->file);
}

/* Covers all of the first `length` bytes of a small file, and evenly spread pieces of a large one.
 */
static int64_t sample(const struct score_file *source, int64_t length)
{
    const int64_t stride = length / SAMPLES > SAMPLE_BYTES ? length / SAMPLES : SAMPLE_BYTES;
    uint64_t digest = 0;

    for (int64_t end = length; end > 0; end -= stride) {
        char bytes[SAMPLE_BYTES];
        const int64_t wanted = end < SAMPLE_BYTES ? end : SAMPLE_BYTES;
        const ssize_t count =
            pread(fileno(source->file), bytes, (size_t)wanted, (off_t)(end - wanted));

        digest = digest_add(digest, bytes, count > 0 ? (size_t)count : 0);
    }
    return (int64_t)digest;
}

static bool is_as_noted(struct index *index, const struct score_file *source)
{
    return counter_get(index, "size") == source->size &&
           counter_get(index, "modified") == source->modified &&
           counter_get(index, "inode") == source->inode;
}

/* Whether what was read of the file is still there. */
static bool has_only_grown(struct index *index, const struct score_file *source)
{
    return is_as_noted(index, source) ||
           (counter_get(index, "inode") == source->inode &&
            counter_get(index, "size") < source->size &&
            counter_get(index, "digest") == sample(source, counter_get(index, "offset")));
}

static void note_file(struct index *index, const struct score_file *source, int64_t offset,
                      bool done)
{
    counter_set(index, "size", source->size);
    counter_set(index, "modified", source->modified);
    counter_set(index, "inode", source->inode);
    counter_set(index, "offset", offset);
    counter_set(index, "digest", sample(source, offset));
    counter_set(index, "done", done);
}

static void forget_all(struct index *index)
{
    sql_script(&index->db,
               "DELETE FROM bands; DELETE FROM places; DELETE FROM scores; DELETE FROM totals;"
               "DELETE FROM recordings; DELETE FROM earned; DELETE FROM counters");
}

/* Call it after removing some of a holder's scores. */
static void renew_places(struct index *index, int64_t holder)
{
    struct database *db = &index->db;

    sql_run(db,
            SQL(db, "DELETE FROM places WHERE board IN (SELECT board FROM bands) AND holder = ?",
                NUMBER(holder)));
    if (!index->shared)
        return;
    sql_run(db, SQL(db, ADD_PLACES("board", "holder = ?"), NUMBER(holder)));
    sql_run(db, SQL(db, ADD_PLACES("day_board", "holder = ?"), NUMBER(holder)));
}

/* A run that was played on in two places has two lines, and the one that got further counts. */
static bool replace_row(struct index *index, const struct score_batch *batch,
                        const struct score *score)
{
    struct database *db = &index->db;

    if (index_has_run(index, score))
        return false;

    const int64_t old = row_find(index, score);
    if (!index->shared && old < batch->first_id)
        sql_run(db, SQL(db, add_totals, NUMBER(old), NUMBER(old), NUMBER(-1)));
    sql_run(db, SQL(db, "DELETE FROM scores WHERE id = ?", NUMBER(old)));
    renew_places(index, index->shared ? (int64_t)score->header.player_id : old);
    return row_insert(index, batch->next_id, score);
}

static void add_score(struct index *index, struct score_batch *batch, const struct score *score)
{
    const enum mode mode = score->header.setup.mode;

    if (!row_insert(index, batch->next_id, score) && !replace_row(index, batch, score))
        return;
    batch->next_id++;
    if (index->shared || score->header.origin == ORIGIN_PRACTICE)
        return;
    if (score->header.player_id == index->player_id && index->player_id != 0)
        score_earn(&batch->earned, score);
    batch->streaks[mode] = score->result == RESULT_WON ? batch->streaks[mode] + 1 : 0;
    if (batch->streaks[mode] > batch->longest_streaks[mode])
        batch->longest_streaks[mode] = batch->streaks[mode];
}

void ingest_earned(struct index *index, const struct profile *earned)
{
    for (size_t at = 0; at < earned->count; at++)
        sql_run(&index->db,
                SQL(&index->db,
                    "INSERT INTO earned VALUES (?1, ?2) ON CONFLICT (name) DO UPDATE SET value = "
                    "max(value, ?2)",
                    TEXT(earned->counters[at].name), NUMBER(earned->counters[at].value)));
}

static void begin_batch(struct index *index, struct score_batch *batch)
{
    struct database *db = &index->db;

    *batch = (struct score_batch){0};
    batch->first_id = batch->next_id =
        sql_run(db, sql_prepare(db, "SELECT max(id) FROM scores", NULL, 0)) + 1;
    for (enum mode mode = 0; mode < MODE_COUNT; mode++) {
        batch->streaks[mode] = counter_get(index, mode_counter("streak", mode).text);
        batch->longest_streaks[mode] = counter_get(index, mode_counter("longest", mode).text);
    }
}

static void end_batch(struct index *index, const struct score_batch *batch)
{
    struct database *db = &index->db;

    sql_run(db, SQL(db, ADD_PLACES("board", "id >= ?"), NUMBER(batch->first_id)));
    sql_run(db, SQL(db, ADD_PLACES("day_board", "id >= ?"), NUMBER(batch->first_id)));
    if (index->shared)
        return;
    sql_run(db, SQL(db, add_totals, NUMBER(batch->first_id), NUMBER(batch->next_id), NUMBER(1)));
    ingest_earned(index, &batch->earned);
    for (enum mode mode = 0; mode < MODE_COUNT; mode++) {
        counter_set(index, mode_counter("streak", mode).text, batch->streaks[mode]);
        counter_set(index, mode_counter("longest", mode).text, batch->longest_streaks[mode]);
    }
}

/* Says whether it came to the end. A last line that is cut short is read again next time. */
static bool read_batch(struct index *index, const struct score_file *source)
{
    const int64_t start = counter_get(index, "offset");
    struct score_reader reader = {{.file = source->file, .offset = (uint64_t)start},
                                  (uint64_t)counter_get(index, "junk")};
    enum line_result result = LINE_READ;
    int64_t offset = start;
    struct score_batch batch;

    if (source->file != NULL && fseeko(source->file, (off_t)start, SEEK_SET) != 0)
        return fault_from_errno(&index->fault, index->scores.text);
    begin_batch(index, &batch);
    while (offset < source->size && offset - start < BATCH_BYTES && !index->stopping &&
           index->db.error == SQLITE_OK && (result = scores_next_line(&reader)) == LINE_READ) {
        struct score score;

        if (score_parse(reader.lines.text, &score)) {
            add_score(index, &batch, &score);
        } else if (!reader.lines.whole) {
            result = LINE_END;
            break;
        }
        offset = (int64_t)reader.lines.offset;
    }
    end_batch(index, &batch);

    const bool done = result == LINE_END || offset >= source->size;
    note_file(index, source, offset, done);
    if (result != LINE_READ && result != LINE_END)
        return scores_fault(result, index->scores.text, &index->fault);
    counter_set(index, "junk", (int64_t)reader.junk);
    return done;
}

static void show_progress(struct index *index)
{
    const int64_t size = counter_get(index, "size");

    index->percent = size > 0 ? (unsigned)(counter_get(index, "offset") * 99 / size) : 0;
}

bool ingest_lock(struct index *index)
{
    int64_t progressed_at = clock_milliseconds();
    int64_t offset = -1;

    while (!sql_try_begin(&index->db)) {
        const int64_t reached = counter_get(index, "offset");

        if (reached != offset)
            progressed_at = clock_milliseconds();
        else if (clock_milliseconds() - progressed_at > STALL_MILLISECONDS)
            index->db.error = SQLITE_BUSY;
        if (index->db.error != SQLITE_OK || index->stopping)
            return false;
        offset = reached;
        show_progress(index);
    }
    return true;
}

/*
 * Call it in a transaction. Says whether the index has caught up. Seeds come in no order, so after
 * many lines it is far quicker to sort them once than to have inserted each.
 */
static bool take_batch(struct index *index)
{
    struct score_file source;
    bool done = false;

    if (open_scores(index, &source)) {
        if (counter_get(index, "offset") > 0 && !has_only_grown(index, &source))
            forget_all(index);
        if (source.size - counter_get(index, "offset") > BATCH_BYTES)
            sql_script(&index->db,
                       "PRAGMA cache_size = -12000; DROP INDEX IF EXISTS scores_by_seed");
        done = read_batch(index, &source);
        if (done)
            sql_script(&index->db, "CREATE INDEX IF NOT EXISTS scores_by_seed ON scores (seed)");
    }
    close_scores(&source);
    return done;
}

static bool is_current(struct index *index)
{
    struct score_file source;
    const bool current =
        open_scores(index, &source) && is_as_noted(index, &source) && counter_get(index, "done");

    close_scores(&source);
    return current;
}

bool ingest_scores(struct index *index)
{
    bool done = is_current(index);

    while (!done && index->fault.kind == FAULT_NONE && !index->stopping && ingest_lock(index)) {
        done = take_batch(index);
        show_progress(index);
        sql_commit(&index->db);
    }
    return done && index->db.error == SQLITE_OK;
}

static void apply_edit(struct index *index, struct index_edit edit)
{
    struct database *db = &index->db;
    struct score_file source;

    if (edit.name != NULL) {
        sql_run(db, SQL(db, "UPDATE scores SET name = ? WHERE holder = ?", TEXT(edit.name),
                        NUMBER(edit.player_id)));
    } else {
        sql_run(db, SQL(db, "DELETE FROM scores WHERE holder = ?1 AND ?2 IN (0, recording)",
                        NUMBER(edit.player_id), TEXT(edit.recording)));
        renew_places(index, (int64_t)edit.player_id);
    }
    if (open_scores(index, &source))
        note_file(index, &source, source.size, true);
    close_scores(&source);
}

/* An index that is more than a batch behind is left alone. It will find the file replaced. */
bool index_replace_scores(struct index *index, const char *draft, struct index_edit edit)
{
    const bool current = schema_connect(index) && ingest_lock(index) && take_batch(index);
    const bool replaced = rename(draft, index->scores.text) == 0;
    const int cause = errno;

    if (current && replaced)
        apply_edit(index, edit);
    sql_commit(&index->db);
    errno = cause;
    return replaced;
}
