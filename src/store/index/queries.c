#include "store/index/queries.h"

#include <string.h>
#include <unistd.h>

#include "store/index/internal.h"

/* All that is read until query_end is of one moment, whatever other processes write. */
static bool query_begin(struct index *index)
{
    if (!index_wait(index, 0) || index->fault.kind != FAULT_NONE)
        return false;
    if (index->db.handle == NULL) {
        index_refresh(index, REFRESH_ALL);
        return false;
    }
    sql_script(&index->db, "BEGIN");

    /* Another process is making the index anew. */
    if (!counter_get(index, "done")) {
        sql_commit(&index->db);
        index_refresh(index, REFRESH_ALL);
        return false;
    }
    return true;
}

/* Damage can first come to light in a query. The update then makes the index anew. */
static bool query_end(struct index *index)
{
    if (!sql_commit(&index->db)) {
        index_refresh(index, REFRESH_ALL);
        return false;
    }
    sqlite3_db_release_memory(index->db.handle);
    return true;
}

static size_t read_rows(struct index *index, sqlite3_stmt *rows, struct score *list, size_t most)
{
    size_t count = 0;

    while (count < most && sql_row(&index->db, rows) && row_read(index, rows, &list[count]))
        count++;
    return count;
}

static uint32_t count_places(struct database *db, int64_t board)
{
    return (uint32_t)sql_run(
        db, SQL(db, "SELECT sum(total) FROM bands WHERE board = ?", NUMBER(board)));
}

/* The holder's own place is not counted as ahead, since it may be a better run of theirs. */
static uint32_t rank_of(struct database *db, int64_t board, int64_t score)
{
    static const char text[] =
        "SELECT 1 + (SELECT total(total) FROM bands"
        "  WHERE board = ?1 AND band > s.points / " BAND_POINTS ")"
        " + (SELECT count(*) FROM places WHERE board = ?1 AND points > s.points"
        "  AND points < (s.points / " BAND_POINTS " + 1) * " BAND_POINTS ")"
        " + (SELECT count(*) FROM places WHERE board = ?1 AND points = s.points"
        "  AND (ended, score) < (s.endtime, s.id))"
        " - (SELECT count(*) FROM places WHERE board = ?1 AND holder = s.holder AND score <> s.id)"
        " FROM scores s WHERE id = ?2";

    return (uint32_t)sql_run(db, SQL(db, text, NUMBER(board), NUMBER(score)));
}

static void add_own_place(struct index *index, struct board *board, uint64_t player_id)
{
    struct database *db = &index->db;
    const int64_t number = board_number(board->key);
    const int64_t own =
        sql_run(db, SQL(db, "SELECT score FROM places WHERE board = ? AND holder = ?",
                        NUMBER(number), NUMBER(player_id)));

    if (own == 0)
        return;
    board->own_rank = rank_of(db, number, own);
    if (board->own_rank > board->count)
        board->count += read_rows(index, SQL(db, "SELECT * FROM scores WHERE id = ?", NUMBER(own)),
                                  &board->rows[board->count], 1);
}

bool index_board(struct index *index, struct board *board, size_t most, uint64_t player_id)
{
    struct database *db = &index->db;
    const int64_t number = board_number(board->key);

    if (!query_begin(index))
        return false;
    board->total = count_places(db, number);
    board->own_rank = 0;
    board->count =
        read_rows(index,
                  SQL(db,
                      "SELECT s.* FROM places p JOIN scores s ON s.id = p.score WHERE p.board = ?"
                      " ORDER BY p.points DESC, p.ended, p.score",
                      NUMBER(number)),
                  board->rows, most);
    if (index->shared && player_id != 0)
        add_own_place(index, board, player_id);
    return query_end(index);
}

bool index_place(struct index *index, const struct score *score, struct board_place *place)
{
    struct database *db = &index->db;

    if (!query_begin(index))
        return false;

    const int64_t id = row_find(index, score);
    const int64_t board =
        sql_run(db, SQL(db, "SELECT max(board, day_board) FROM scores WHERE id = ?", NUMBER(id)));

    *place = board != 0 ? (struct board_place){rank_of(db, board, id), count_places(db, board)}
                        : (struct board_place){0};
    return query_end(index);
}

bool index_holds_place(struct index *index, const struct score *score, bool *holds)
{
    struct database *db = &index->db;

    if (!query_begin(index))
        return false;
    *holds =
        sql_run(db, SQL(db,
                        "SELECT 1 FROM scores s JOIN places p ON p.board IN (s.board, s.day_board)"
                        " AND p.holder = s.holder AND p.score = s.id WHERE s.id = ?",
                        NUMBER(row_find(index, score))));
    return query_end(index);
}

bool index_recent(struct index *index, enum mode mode, size_t skip, struct score *list,
                  size_t *count)
{
    if (!query_begin(index))
        return false;
    *count = read_rows(index,
                       SQL(&index->db,
                           "SELECT * FROM scores WHERE ? OR mode = ? ORDER BY endtime DESC, id "
                           "DESC LIMIT -1 OFFSET ?",
                           NUMBER(mode == MODE_COUNT), NUMBER(mode), NUMBER(skip)),
                       list, *count);
    return query_end(index);
}

bool index_has_ended(struct index *index, enum mode mode, uint32_t seed, int64_t since, bool *ended)
{
    if (!query_begin(index))
        return false;
    *ended = sql_run(&index->db,
                     SQL(&index->db,
                         "SELECT 1 FROM scores WHERE starttime >= ? AND seed = ? AND mode = ?",
                         NUMBER(since), NUMBER(seed), NUMBER(mode)));
    return query_end(index);
}

bool index_dailies(struct index *index, uint32_t first_day, uint32_t last_day,
                   void (*visit)(void *context, const struct score *score), void *context)
{
    struct score score;

    if (!query_begin(index))
        return false;
    for (sqlite3_stmt *rows =
             SQL(&index->db,
                 "SELECT * FROM scores WHERE starttime >= ? AND starttime < ?"
                 " AND origin = ? AND turns > 0 ORDER BY starttime",
                 NUMBER((int64_t)first_day * DAY_SECONDS),
                 NUMBER(((int64_t)last_day + 1) * DAY_SECONDS), NUMBER(ORIGIN_DAILY));
         read_rows(index, rows, &score, 1) == 1;)
        visit(context, &score);
    return query_end(index);
}

bool index_rivals(struct index *index, const struct score *score, struct score *list, size_t *count)
{
    const struct header *header = &score->header;

    if (!query_begin(index))
        return false;

    const int64_t own = row_find(index, score);

    *count = read_rows(index,
                       SQL(&index->db,
                           "SELECT * FROM scores WHERE seed = ? AND mode = ? AND rules = ?"
                           " AND id <> ? AND NOT (? AND player_id = ?) AND turns > 0"
                           " ORDER BY passed DESC, points DESC, id",
                           NUMBER(header->setup.seed), NUMBER(header->setup.mode),
                           NUMBER(header->setup.rules), NUMBER(own), NUMBER(index->shared),
                           NUMBER(header->player_id)),
                       list, *count);
    return query_end(index);
}

bool index_floors_reached(struct index *index, struct board_key key, uint32_t counts[REACHES])
{
    if (!query_begin(index))
        return false;
    memset(counts, 0, REACHES * sizeof *counts);
    for (sqlite3_stmt *rows = SQL(&index->db,
                                  "SELECT max(0, min(s.maxlvl, ?)), count(*) FROM places p"
                                  " JOIN scores s ON s.id = p.score WHERE p.board = ? GROUP BY 1",
                                  NUMBER(REACHES - 1), NUMBER(board_number(key)));
         sql_row(&index->db, rows);)
        counts[sqlite3_column_int(rows, 0)] = (uint32_t)sqlite3_column_int64(rows, 1);
    return query_end(index);
}

static sqlite3_stmt *select_runs(struct database *db, struct run_filter filter)
{
    const bool any_mode = filter.mode == MODE_COUNT;

    if (filter.number != 0)
        return SQL(db,
                   "SELECT name FROM recordings WHERE (? OR mode = ?) AND number = ? ORDER BY "
                   "started DESC, played DESC, turns DESC",
                   NUMBER(any_mode), NUMBER(filter.mode), NUMBER(filter.number));
    return SQL(db,
               "SELECT name FROM recordings WHERE (? OR mode = ?) AND number > 0 AND finished >= ?"
               " ORDER BY turns > 0 DESC, played DESC, number DESC",
               NUMBER(any_mode), NUMBER(filter.mode), NUMBER(filter.finished));
}

/* The row of a recording outlasts its file. */
bool index_find_run(struct index *index, struct run_filter filter, char name[RUN_NAME_BYTES])
{
    bool found = false;

    if (!query_begin(index))
        return false;
    for (sqlite3_stmt *rows = select_runs(&index->db, filter);
         !found && sql_row(&index->db, rows);) {
        sql_text(rows, 0, name, RUN_NAME_BYTES);
        found = strchr(name, '/') == NULL &&
                access(store_recording(&index->store, name).text, F_OK) == 0;
    }
    if (!found)
        name[0] = '\0';
    return query_end(index);
}

bool index_restore_profile(struct index *index, struct profile *profile, bool *lacked)
{
    if (!query_begin(index))
        return false;
    *lacked = false;
    for (sqlite3_stmt *rows = sql_prepare(&index->db, "SELECT name, value FROM earned", NULL, 0);
         sql_row(&index->db, rows);) {
        struct counter_name name;

        sql_text(rows, 0, name.text, sizeof name.text);
        if (profile_raise(profile, name.text, (uint64_t)sqlite3_column_int64(rows, 1)))
            *lacked |= strcmp(name.text, "runs") != 0;
    }
    return query_end(index);
}

#define RUNS_OF_MODE " FROM totals WHERE mode = ?1 AND origin <> ?2 AND runs > 0"
#define SELECT_SUM(field) ", sum(" #field ")"
#define ADD_SUM(field) totals->field += (uint64_t)sqlite3_column_int64(rows, column++);

static void add_up(struct database *db, enum mode mode, struct run_totals *totals)
{
    sqlite3_stmt *rows =
        SQL(db,
            "SELECT passed, sum(runs), sum(runs * (result = ?3)), sum(runs * assisted),"
            " sum(runs * (origin = ?4))" SUMMED_FIELDS(SELECT_SUM) RUNS_OF_MODE
            " GROUP BY passed ORDER BY passed",
            NUMBER(mode), NUMBER(ORIGIN_PRACTICE), NUMBER(RESULT_WON), NUMBER(ORIGIN_DAILY));

    while (sql_row(db, rows)) {
        int column = 0;
        const uint64_t passed = (uint64_t)sqlite3_column_int64(rows, column++);

        totals->most_passed = passed;
        totals->passed += passed * (uint64_t)sqlite3_column_int64(rows, column);
        totals->reaches[passed < REACHES ? passed : REACHES - 1] +=
            (uint64_t)sqlite3_column_int64(rows, column);
        ADD_SUM(runs)
        ADD_SUM(wins)
        ADD_SUM(assisted)
        ADD_SUM(dailies)
        SUMMED_FIELDS(ADD_SUM)
    }
}

static void list_causes(struct database *db, enum mode mode, struct death_cause *causes)
{
    sqlite3_stmt *rows = SQL(
        db, "SELECT death, sum(runs)" RUNS_OF_MODE " AND result = ?3 GROUP BY 1 ORDER BY 2 DESC, 1",
        NUMBER(mode), NUMBER(ORIGIN_PRACTICE), NUMBER(RESULT_DEAD));

    for (size_t at = 0; at < CAUSES_MAX && sql_row(db, rows); at++) {
        sql_text(rows, 0, causes[at].text, sizeof causes[at].text);
        causes[at].count = (uint64_t)sqlite3_column_int64(rows, 1);
    }
}

bool index_totals(struct index *index, enum mode mode, struct run_totals *totals)
{
    if (!query_begin(index))
        return false;
    *totals = (struct run_totals){
        .longest_streak = (uint64_t)counter_get(index, mode_counter("longest", mode).text)};
    add_up(&index->db, mode, totals);
    list_causes(&index->db, mode, totals->causes);
    return query_end(index);
}
