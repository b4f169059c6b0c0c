/* The best runs of each mode and category, and where one run stands among them. */
#include <string.h>

#include "store/scores/scores.h"

struct filling {
    struct board *boards;
    size_t count;
};

void board_for(struct board *board, const struct score *mine)
{
    board->mode = mine->header.setup.mode;
    board->category = score_category(mine);
    board->day = day_of(mine->header.started);
    board->mine = mine;
}

static bool belongs(const struct board *board, const struct score *score)
{
    return score->header.setup.mode == board->mode && score_category(score) == board->category &&
           (board->category != CATEGORY_DAILY || board->day == 0 ||
            board->day == day_of(score->header.started));
}

static void add_row(struct board *board, const struct score *score)
{
    size_t at = board->count;

    board->total++;
    while (at > 0 && board->rows[at - 1].points < score->points)
        at--;
    if (at == BOARD_ROWS_MAX)
        return;
    if (board->count < BOARD_ROWS_MAX)
        board->count++;
    memmove(&board->rows[at + 1], &board->rows[at], (board->count - 1 - at) * sizeof *score);
    board->rows[at] = *score;
}

static void offer(struct board *board, const struct score *score)
{
    const struct score *mine = board->mine;

    if (!belongs(board, score))
        return;
    add_row(board, score);
    if (mine == NULL)
        return;
    if (score_is_same_run(score, mine))
        board->mine_is_listed = true;
    else if (score->points > mine->points ||
             (score->points == mine->points && !board->mine_is_listed))
        board->rank++;
}

static bool offer_to_all(void *context, const struct score *score)
{
    const struct filling *filling = context;

    for (size_t at = 0; at < filling->count; at++)
        offer(&filling->boards[at], score);
    return true;
}

bool scores_fill_boards(const char *path, struct board *boards, size_t count, struct fault *fault)
{
    struct filling filling = {.boards = boards, .count = count};

    for (struct board *board = boards; board < boards + count; board++) {
        board->total = 0;
        board->count = 0;
        board->rank = board->mine != NULL ? 1 : 0;
        board->mine_is_listed = false;
    }

    bool read = scores_each(path, offer_to_all, &filling, fault);
    for (struct board *board = boards; board < boards + count; board++)
        if (board->mine != NULL && !board->mine_is_listed)
            offer(board, board->mine);
    return read;
}
