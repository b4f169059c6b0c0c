#include "app/runs/boards.h"

#include <inttypes.h>
#include <time.h>

#include "app/modes/hooks.h"
#include "engine/seed.h"
#include "store/runs/runs.h"
#include "view/summary.h"

enum {
    COLUMN_RANK,
    COLUMN_NAME_OR_DATE,
    COLUMN_MODE_FIRST,
    COLUMN_MODE_SECOND,
    COLUMN_TURNS,
    COLUMN_MODE_THIRD,
    COLUMN_SEED,
    COLUMN_END,
};

bool boards_fill(const struct environment *env, struct board *boards, size_t count,
                 struct fault *fault)
{
    const struct store_path own = store_scores(&env->store);

    return scores_fill_boards(env->board_file != NULL ? env->board_file : own.text, boards, count,
                              fault);
}

bool boards_fill_all(const struct environment *env, struct board *boards, struct fault *fault)
{
    static const struct {
        enum category category;
        bool today;
    } kinds[BOARDS_PER_MODE] = {
        {CATEGORY_RANDOM, false}, {CATEGORY_CHOSEN, false},   {CATEGORY_DAILY, true},
        {CATEGORY_DAILY, false},  {CATEGORY_ASSISTED, false},
    };

    for (size_t i = 0; i < BOARD_COUNT; i++) {
        boards[i].mode = (enum mode)(i / BOARDS_PER_MODE);
        boards[i].category = kinds[i % BOARDS_PER_MODE].category;
        boards[i].day = kinds[i % BOARDS_PER_MODE].today ? day_of(time(NULL)) : 0;
        boards[i].mine = NULL;
    }
    return boards_fill(env, boards, BOARD_COUNT, fault);
}

static bool read_on(void *context, const struct score *score)
{
    (void)context;
    (void)score;
    return true;
}

bool boards_own_are_sound(const struct environment *env, struct fault *fault)
{
    return runs_are_in_reach(&env->store, fault) &&
           scores_each(store_scores(&env->store).text, read_on, NULL, fault);
}

void board_title(struct text *text, const struct board *board)
{
    const char *kind = summary_category(board->category);

    if (board->category == CATEGORY_DAILY)
        kind = board->day != 0 ? "today's daily" : "all dailies";
    text_add(text, "%s · %s", mode_presenter(board->mode)->title, kind);
}

void board_columns(struct column columns[BOARD_COLUMNS], const struct environment *env,
                   enum mode mode)
{
    const char *const *headings = hooks_of(mode)->headings;
    const bool shared = env->board_file != NULL;

    columns[COLUMN_RANK] = (struct column){"#", true, 0};
    columns[COLUMN_NAME_OR_DATE] = (struct column){shared ? "Name" : "Date", false, shared ? 0 : 4};
    columns[COLUMN_MODE_FIRST] = (struct column){headings[0], true, 0};
    columns[COLUMN_MODE_SECOND] = (struct column){headings[1], true, 2};
    columns[COLUMN_TURNS] = (struct column){"Turns", true, 3};
    columns[COLUMN_MODE_THIRD] = (struct column){headings[2], true, 6};
    columns[COLUMN_SEED] = (struct column){"Seed", false, 1};
    columns[COLUMN_END] = (struct column){"End", false, 5};
}

void board_cell(struct text *text, const struct environment *env, const struct board *board,
                size_t row, size_t column)
{
    const struct score *score = &board->rows[row];

    if (column == COLUMN_RANK)
        text_add(text, "%zu", row + 1);
    else if (column == COLUMN_NAME_OR_DATE && env->board_file != NULL)
        text_add_escaped(text, score->header.player);
    else if (column == COLUMN_NAME_OR_DATE)
        summary_date(text, score->ended);
    else if (column == COLUMN_TURNS)
        text_add(text, "%" PRIu32, score->turns);
    else if (column == COLUMN_SEED)
        text_add(text, SEED_FORMAT, score->header.setup.seed);
    else if (column == COLUMN_END)
        text_add_escaped(text, score->death);
    else
        hooks_of(board->mode)
            ->score_cell(text, score, column == COLUMN_MODE_THIRD ? 2 : column - COLUMN_MODE_FIRST);
}
