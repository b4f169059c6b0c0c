/* The boards, one at a time. */
#include <inttypes.h>

#include "app/runs/boards.h"
#include "app/screens/screens.h"
#include "app/state.h"
#include "engine/array.h"
#include "present/words.h"

struct scores {
    struct board boards[BOARD_COUNT];
    size_t shown;
};

/* The board's screen lies over the list's, whose state holds the boards. */
struct showing_board {
    struct scores *scores;
};

static void open_board(struct sitting *sitting, void *state, const void *argument)
{
    (void)sitting;
    *(struct showing_board *)state = *(const struct showing_board *)argument;
}

static const struct board *shown_board(const void *state)
{
    const struct scores *scores = ((const struct showing_board *)state)->scores;

    return &scores->boards[scores->shown];
}

static const char *title_of(struct sheet *sheet, const struct board *board)
{
    struct text title = sheet_begin(sheet);

    board_title(&title, board);
    return sheet_end(sheet, &title);
}

static void fill_board(struct sitting *sitting, void *state, struct sheet *sheet)
{
    const struct board *board = shown_board(state);
    struct panel *panel = sheet_panel(sheet);

    panel->title = title_of(sheet, board);
    if (board->count == 0) {
        panel->text = "No run is on this board yet.";
        return;
    }
    panel->columns = board_columns(sitting->venue, board->mode);
    panel->column_count = BOARD_COLUMNS;
    for (size_t i = 0; i < board->count; i++) {
        struct row *row = sheet_choice(sheet, (int32_t)i, NULL, NULL);

        for (size_t column = 0; column < BOARD_COLUMNS; column++) {
            struct text cell = sheet_begin(sheet);

            board_cell(&cell, sitting->venue, board, i, column);
            row->cells[column] = sheet_end(sheet, &cell);
        }
        row->tone = board->rows[i].result == RESULT_WON ? TONE_GOOD : TONE_PLAIN;
    }
}

static void choose_run(struct sitting *sitting, void *state, int32_t id)
{
    screen_open(sitting, &result_screen,
                &(struct result_request){&shown_board(state)->rows[id],
                                         sitting->venue->board_file == NULL});
}

static void turn_board(struct sitting *sitting, void *state, int32_t id, int32_t step)
{
    struct scores *scores = ((struct showing_board *)state)->scores;

    (void)id;
    scores->shown = (scores->shown + (size_t)(BOARD_COUNT + step)) % BOARD_COUNT;
    stack_turn_page(sitting);
}

static const struct screen board_screen = {
    .name = "board",
    .state_size = sizeof(struct showing_board),
    .open = open_board,
    .fill = fill_board,
    .choose = choose_run,
    .adjust = turn_board,
};

static void open_scores(struct sitting *sitting, void *state, const void *argument)
{
    struct scores *scores = state;
    struct fault fault;

    (void)argument;
    if (!boards_fill_all(sitting->venue, scores->boards, &fault))
        screen_refuse(sitting, "%s", sitting_fault(sitting, &fault));
}

static const char *best_of(struct sheet *sheet, const struct board *board)
{
    const struct score *best = &board->rows[0];

    if (board->count == 0)
        return "";
    if (best->result == RESULT_WON)
        return sheet_print(sheet, "won in %" PRIu32 " turns", best->turns);
    if (board->mode == MODE_TOWER)
        return sheet_print(sheet, "%" PRIu32 " room%s", best->passed, words_plural(best->passed));
    return sheet_print(sheet, "floor %" PRIu32 ", %" PRIu32 " gold", best->floor, best->gold);
}

static void fill(struct sitting *sitting, void *state, struct sheet *sheet)
{
    static const struct column columns[] = {
        {"Board", false, 0}, {"Runs", true, 1}, {"Best", false, 2}};
    const struct scores *scores = state;
    struct panel *panel = sheet_panel(sheet);

    panel->title = "Scores";
    panel->columns = columns;
    panel->column_count = COUNT_OF(columns);
    if (sitting->run != NULL)
        panel->selected = (int32_t)sitting_game(sitting)->setup.mode * BOARDS_PER_MODE;
    for (int32_t i = 0; i < BOARD_COUNT; i++) {
        const struct board *board = &scores->boards[i];
        struct row *row = sheet_choice(sheet, i, title_of(sheet, board), NULL);

        row->cells[1] = sheet_print(sheet, "%" PRIu32, board->total);
        row->cells[2] = best_of(sheet, board);
        row->tone = board->count > 0 ? TONE_PLAIN : TONE_QUIET;
    }
}

static void choose(struct sitting *sitting, void *state, int32_t id)
{
    struct scores *scores = state;

    scores->shown = (size_t)id;
    screen_open(sitting, &board_screen, &(struct showing_board){scores});
}

const struct screen scores_screen = {
    .name = "scores",
    .state_size = sizeof(struct scores),
    .open = open_scores,
    .fill = fill,
    .choose = choose,
};
