/* --scores */
#include <stdlib.h>
#include <string.h>
#include <wchar.h>

#include "app/runs/boards.h"
#include "cmd/game/reports.h"
#include "store/runs/runs.h"

enum {
    ROWS_PRINTED = 10,
    CELL_BYTES = 272,
    HEADING_ROW = BOARD_ROWS_MAX,
};

struct score_table {
    const struct environment *env;
    const struct settings *settings;
    const struct board *board;
    const struct column *columns;
};

/* Gives the cell's width on a terminal. */
static size_t make_cell(struct text *cell, const struct score_table *table, size_t row,
                        size_t column)
{
    wchar_t wide[CELL_BYTES];

    if (row == HEADING_ROW)
        text_add(cell, "%s", table->columns[column].heading);
    else
        board_cell(cell, table->env, table->board, row, column);

    const size_t count = mbstowcs(wide, cell->bytes, CELL_BYTES);
    const int width = count < CELL_BYTES ? wcswidth(wide, count) : -1;

    if (width < 0)
        return cell->length;
    return table->settings->ascii ? count : (size_t)width;
}

static size_t column_width(const struct score_table *table, size_t rows, size_t column)
{
    size_t widest = 0;

    for (size_t row = 0; row <= rows; row++) {
        struct text cell = TEXT_OF_SIZE(CELL_BYTES);
        const size_t width = make_cell(&cell, table, row == rows ? HEADING_ROW : row, column);

        widest = width > widest ? width : widest;
    }
    return widest;
}

static void print_row(const struct score_table *table, const size_t *widths, size_t row)
{
    struct text line = TEXT_OF_SIZE(REPORT_LINE_BYTES);

    for (size_t column = 0; column < BOARD_COLUMNS; column++) {
        struct text cell = TEXT_OF_SIZE(CELL_BYTES);
        const int spare = (int)(widths[column] - make_cell(&cell, table, row, column));
        const int before = table->columns[column].right_aligned ? spare : 0;

        text_add(&line, "%*s%s%*s  ", before, "", cell.bytes, spare - before, "");
    }
    report_line(table->settings, &line);
}

static void print_table(const struct score_table *table)
{
    const size_t rows = table->board->count;
    struct text title = TEXT_OF_SIZE(REPORT_LINE_BYTES);
    size_t widths[BOARD_COLUMNS];

    for (size_t column = 0; column < BOARD_COLUMNS; column++)
        widths[column] = column_width(table, rows, column);
    board_title(&title, table->env, table->board);
    report_line(table->settings, &title);
    print_row(table, widths, HEADING_ROW);
    for (size_t row = 0; row < rows; row++)
        print_row(table, widths, row);
    if (table->board->own_rank > 0) {
        board_tell_own_place(&title, table->board);
        report_line(table->settings, &title);
    }
}

static void print_tables(const struct environment *env, const struct settings *settings,
                         const struct boards *boards)
{
    struct column columns[BOARD_COLUMNS];

    for (size_t at = 0; at < boards->count; at++) {
        if (at > 0)
            putchar('\n');
        board_columns(columns, env, boards->list[at].key);
        print_table(&(struct score_table){env, settings, &boards->list[at], columns});
    }
}

static void keep_those_to_print(struct boards *boards, enum mode mode)
{
    size_t kept = 0;

    for (size_t at = 0; at < boards->count; at++)
        if (boards->list[at].count > 0 && (mode == MODE_COUNT || boards->list[at].key.mode == mode))
            memmove(&boards->list[kept++], &boards->list[at], sizeof *boards->list);
    boards->count = kept;
}

enum exit_status report_scores(const struct environment *env, const struct settings *settings,
                               enum mode mode, bool json)
{
    struct boards *boards = malloc(sizeof *boards);
    bool read;

    if (boards == NULL)
        die("there is not enough memory for the boards");
    runs_settle(&env->store);
    index_refresh(environment_board_index(env), REFRESH_ALL);
    do
        read = report_await(env, environment_board_index(env));
    while (read && !boards_read(env, boards, json ? BOARD_ROWS_MAX : ROWS_PRINTED));
    if (read) {
        keep_those_to_print(boards, mode);
        if (json)
            print_boards_as_json(boards);
        else if (boards->count > 0)
            print_tables(env, settings, boards);
        else
            printf("No run has been ranked yet%s.\n", mode == MODE_COUNT ? "" : " in that mode");
    }
    free(boards);
    return read ? EXIT_OK : EXIT_FAILED;
}
