/* The boards, one at a time. */
#include <inttypes.h>

#include "app/modes/hooks.h"
#include "app/runs/boards.h"
#include "app/screens/screens.h"
#include "engine/array.h"

struct scores {
    struct boards boards;
    size_t shown;
    struct column columns[BOARD_COLUMNS]; /* of that board */
};

/* The state of a board's screen is a pointer to that of the list, which lies under it. */
static void fill_board(struct screen_context *context, struct panel_builder *builder)
{
    struct scores *scores = *(struct scores **)context->state;
    const struct board *board = &scores->boards.list[scores->shown];
    struct panel *panel = &builder->panel;

    board_title(builder_write(builder, &panel->title), context->env, board);
    if (board->count == 0) {
        panel->text = "No run is on this board yet.";
        return;
    }
    if (board->own_rank > 0)
        board_tell_own_place(builder_write(builder, &panel->text), board);
    board_columns(scores->columns, context->env, board->key);
    panel->columns = scores->columns;
    panel->column_count = BOARD_COLUMNS;
    for (size_t i = 0; i < board->count; i++) {
        struct row *row = builder_choice(builder, (int32_t)i, NULL, NULL);

        for (size_t column = 0; column < BOARD_COLUMNS; column++)
            board_cell(builder_write(builder, &row->cells[column]), context->env, board, i, column);
        row->tone = board->rows[i].result == RESULT_WON ? TONE_GOOD : TONE_PLAIN;
        if (board_rank(board, i) == board->own_rank)
            row->tone = TONE_STRONG;
    }
}

static void choose_run(struct screen_context *context, int32_t id)
{
    const struct scores *scores = *(struct scores **)context->state;

    show_result(context, &scores->boards.list[scores->shown].rows[id],
                context->env->shared_index == NULL);
}

static void turn_board(struct screen_context *context, int32_t id, int32_t step)
{
    struct scores *scores = *(struct scores **)context->state;

    (void)id;
    scores->shown =
        (scores->shown + (size_t)((int32_t)scores->boards.count + step)) % scores->boards.count;
    screen_turn_page(context);
}

static const struct screen board_screen = {
    .name = "board",
    .state_size = sizeof(struct scores *),
    .fill = fill_board,
    .choose = choose_run,
    .adjust = turn_board,
};

static bool load(struct screen_context *context)
{
    return boards_read(context->env, &((struct scores *)context->state)->boards, BOARD_ROWS_MAX);
}

static const char *best_of(struct panel_builder *builder, const struct board *board)
{
    const struct score *best = &board->rows[0];

    if (board->count == 0)
        return "";
    if (best->result == RESULT_WON)
        return builder_print(builder, "won in %" PRIu32 " turns", best->turns);
    return hooks_of(board->key.mode)->board_style(board->key)->best(builder, best);
}

static void fill(struct screen_context *context, struct panel_builder *builder)
{
    static const struct column own[] = {{"Board", false, 0}, {"Runs", true, 1}, {"Best", false, 2}};
    static const struct column shared[] = {
        {"Board", false, 0}, {"Players", true, 1}, {"Best", false, 3}, {"You", true, 2}};
    const bool is_shared = context->env->shared_index != NULL;
    const struct scores *scores = context->state;
    struct panel *panel = &builder->panel;

    panel->title = "Scores";
    panel->columns = is_shared ? shared : own;
    panel->column_count = is_shared ? COUNT_OF(shared) : COUNT_OF(own);
    for (int32_t i = 0; i < (int32_t)scores->boards.count; i++) {
        const struct board *board = &scores->boards.list[i];
        struct row *row = builder_choice(builder, i, NULL, NULL);

        board_title(builder_write(builder, &row->cells[0]), context->env, board);
        row->cells[1] = builder_print(builder, "%" PRIu32, board->total);
        row->cells[2] = best_of(builder, board);
        if (board->own_rank > 0)
            row->cells[3] = builder_print(builder, "#%" PRIu32, board->own_rank);
        if (context->current->run != NULL &&
            board->key.mode < context->current->play.game->setup.mode)
            panel->selected = i + 1;
        row->tone = board->count > 0 ? TONE_PLAIN : TONE_QUIET;
    }
}

static void choose(struct screen_context *context, int32_t id)
{
    struct scores *scores = context->state;

    scores->shown = (size_t)id;
    screen_open(context, &board_screen, (const void *)&scores);
}

const struct screen scores_screen = {
    .name = "scores",
    .state_size = sizeof(struct scores),
    .index = environment_board_index,
    .load = load,
    .fill = fill,
    .choose = choose,
};
