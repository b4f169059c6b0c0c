/* --scores */
#include <stdlib.h>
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
    const size_t rows = table->board->count < ROWS_PRINTED ? table->board->count : ROWS_PRINTED;
    struct text title = TEXT_OF_SIZE(REPORT_LINE_BYTES);
    size_t widths[BOARD_COLUMNS];

    for (size_t column = 0; column < BOARD_COLUMNS; column++)
        widths[column] = column_width(table, rows, column);
    board_title(&title, table->board);
    report_line(table->settings, &title);
    print_row(table, widths, HEADING_ROW);
    for (size_t row = 0; row < rows; row++)
        print_row(table, widths, row);
}

enum exit_status report_scores(const struct environment *env, const struct settings *settings,
                               enum mode mode)
{
    static struct board boards[BOARD_COUNT];
    struct column columns[BOARD_COLUMNS];
    struct fault fault;
    bool printed = false;

    runs_settle(&env->store);
    if (!boards_fill_all(env, boards, &fault))
        return report_fault(env, &fault);
    for (const struct board *board = boards; board < boards + BOARD_COUNT; board++) {
        if (board->count == 0 || (mode != MODE_COUNT && board->mode != mode))
            continue;
        if (printed)
            putchar('\n');
        board_columns(columns, env, board->mode);
        print_table(&(struct score_table){env, settings, board, columns});
        printed = true;
    }
    if (!printed)
        printf("No run has been ranked yet%s.\n", mode == MODE_COUNT ? "" : " in that mode");
    return EXIT_OK;
}
