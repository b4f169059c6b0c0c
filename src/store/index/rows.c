/* Scores and counters, to and from the rows of an index. */
#include <string.h>

#include "store/index/internal.h"

enum {
    RULES_MAX = 0xFFFFFF,
};

int64_t counter_get(struct index *index, const char *name)
{
    return sql_run(&index->db,
                   SQL(&index->db, "SELECT value FROM counters WHERE name = ?", TEXT(name)));
}

void counter_set(struct index *index, const char *name, int64_t value)
{
    sql_run(&index->db,
            SQL(&index->db, "REPLACE INTO counters VALUES (?, ?)", TEXT(name), NUMBER(value)));
}

struct counter_name mode_counter(const char *name, enum mode mode)
{
    return counter_named(name, mode_name(mode));
}

/* It is never 0, which stands for no board. */
int64_t board_number(struct board_key key)
{
    return (int64_t)key.day << 32 | (int64_t)(key.rules < RULES_MAX ? key.rules : RULES_MAX) << 8 |
           (key.category + 1) << 4 | key.mode;
}

bool row_insert(struct index *index, int64_t id, const struct score *score)
{
    const struct header *header = &score->header;
    struct board_key key = {header->setup.mode, header->setup.rules, score_category(score), 0};
    const int64_t board = score_is_ranked(score) ? board_number(key) : 0;

    key.day = day_of(header->started);

    /* A line with no start names no run, so it is never taken for another's. */
    sqlite3_stmt *insert =
        SQL(&index->db, index->insert, NUMBER(id),
            NUMBER(index->shared ? (int64_t)header->player_id : id), NUMBER(board),
            NUMBER(board != 0 && key.category == CATEGORY_DAILY ? board_number(key) : 0),
            NUMBER(header->started != 0 ? (int64_t)score_tiebreak(score) : id));

    for (size_t at = 0; insert != NULL && at < score_field_count; at++) {
        const struct record_field *field = &score_fields[at];
        const int column = (int)at + SCORE_FIRST_FIELD + 1;

        if (field->type == FIELD_TEXT)
            sqlite3_bind_text(insert, column, (const char *)score + field->offset, -1,
                              SQLITE_STATIC);
        else if (field_is_recorded(field, score))
            sqlite3_bind_int64(insert, column, field_number(field, score));
        else
            sqlite3_bind_null(insert, column);
    }
    sql_run(&index->db, insert);
    return index->db.error == SQLITE_OK && sqlite3_changes(index->db.handle) > 0;
}

bool row_read(struct index *index, sqlite3_stmt *row, struct score *score)
{
    bool valid = true;

    *score = (struct score){0};
    for (size_t at = 0; at < score_field_count && valid; at++) {
        const struct record_field *field = &score_fields[at];
        const int column = (int)at + SCORE_FIRST_FIELD;

        if (field->type == FIELD_TEXT)
            sql_text(row, column, (char *)score + field->offset, field->size);
        else
            valid = field_set_number(field, score,
                                     sqlite3_column_type(row, column) == SQLITE_NULL
                                         ? field_default(field)
                                         : sqlite3_column_int64(row, column));
    }
    if (!valid || strchr(score->recording, '/') != NULL)
        index->db.error = SQLITE_CORRUPT;
    return index->db.error == SQLITE_OK;
}

static int64_t find_row(struct index *index, const struct score *score, uint32_t passed,
                        uint32_t turns)
{
    const struct header *header = &score->header;

    return sql_run(&index->db,
                   SQL(&index->db,
                       "SELECT id FROM scores WHERE starttime = ? AND player_id = ? AND seed = ?"
                       " AND tiebreak = ? AND (passed, turns) >= (?, ?)",
                       NUMBER(header->started), NUMBER(header->player_id),
                       NUMBER(header->setup.seed), NUMBER(score_tiebreak(score)), NUMBER(passed),
                       NUMBER(turns)));
}

int64_t row_find(struct index *index, const struct score *score)
{
    return find_row(index, score, 0, 0);
}

bool index_has_run(struct index *index, const struct score *score)
{
    return find_row(index, score, score->passed, score->turns) != 0;
}
