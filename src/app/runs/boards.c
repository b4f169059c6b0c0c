#include "app/runs/boards.h"

#include <inttypes.h>

#include "app/modes/hooks.h"
#include "engine/array.h"
#include "engine/seed.h"
#include "view/summary.h"

enum {
    COLUMN_RANK,
    COLUMN_NAME_OR_DATE,
    COLUMN_MODE_FIRST,
    COLUMN_MODE_SECOND,
    COLUMN_MODE_THIRD,
    COLUMN_MODE_FOURTH,
    COLUMN_PACE,
    COLUMN_SEED,
    COLUMN_END,
};

enum board_day {
    ANY_DAY,
    TODAY,
    YESTERDAY,
};

static const struct {
    enum category category;
    enum board_day day;
} kinds[] = {
    {CATEGORY_RANDOM, ANY_DAY},  {CATEGORY_CHOSEN, ANY_DAY}, {CATEGORY_DAILY, TODAY},
    {CATEGORY_DAILY, YESTERDAY}, {CATEGORY_DAILY, ANY_DAY},  {CATEGORY_ASSISTED, ANY_DAY},
};

static bool read_ruleset(const struct environment *env, struct boards *boards, struct board_key key,
                         size_t rows)
{
    const uint32_t today = day_of(store_now(&env->store));
    const uint32_t days[] = {[ANY_DAY] = 0, [TODAY] = today, [YESTERDAY] = today - 1};

    for (size_t i = 0; i < COUNT_OF(kinds) && boards->count < BOARDS_MAX; i++) {
        struct board *board = &boards->list[boards->count];

        board->key = (struct board_key){key.mode, key.rules, kinds[i].category, days[kinds[i].day]};
        if (!index_board(environment_board_index(env), board, rows, env->store.player_id))
            return false;
        if (board->count > 0 ||
            (key.rules == mode_latest_rules(key.mode) && kinds[i].day != YESTERDAY))
            boards->count++;
    }
    return true;
}

bool boards_read(const struct environment *env, struct boards *boards, size_t rows)
{
    boards->count = 0;
    for (enum mode mode = 0; mode < MODE_COUNT; mode++)
        for (uint32_t rules = mode_latest_rules(mode); rules > 0; rules--)
            if (!read_ruleset(env, boards, (struct board_key){.mode = mode, .rules = rules}, rows))
                return false;
    return true;
}

void board_title(struct text *text, const struct environment *env, const struct board *board)
{
    const struct board_key *key = &board->key;

    text_add(text, "%s · ", mode_presenter(key->mode)->title);
    if (key->category != CATEGORY_DAILY)
        text_add(text, "%s", summary_category(key->category));
    else if (key->day == 0)
        text_add(text, "all dailies");
    else
        text_add(text, "%s's daily",
                 key->day == day_of(store_now(&env->store)) ? "today" : "yesterday");
    if (key->rules != mode_latest_rules(key->mode))
        text_add(text, " · rules %" PRIu32, key->rules);
}

void board_tell_own_place(struct text *text, const struct board *board)
{
    text_add(text, "Your place: %" PRIu32 " of %" PRIu32, board->own_rank, board->total);
}

void board_columns(struct column columns[BOARD_COLUMNS], const struct environment *env,
                   struct board_key key)
{
    const char *const *headings = hooks_of(key.mode)->board_style(key)->headings;
    const bool shared = env->shared_index != NULL;

    columns[COLUMN_RANK] = (struct column){"#", true, 0};
    columns[COLUMN_NAME_OR_DATE] = (struct column){shared ? "Name" : "Date", false, shared ? 0 : 4};
    columns[COLUMN_MODE_FIRST] = (struct column){headings[0], true, 0};
    columns[COLUMN_MODE_SECOND] = (struct column){headings[1], true, 2};
    columns[COLUMN_MODE_THIRD] = (struct column){headings[2], true, 3};
    columns[COLUMN_MODE_FOURTH] = (struct column){headings[3], true, 6};
    columns[COLUMN_PACE] = (struct column){"Pace", true, shared ? 4 : 7};
    columns[COLUMN_SEED] = (struct column){"Seed", false, key.day != 0 ? 8 : 1};
    columns[COLUMN_END] = (struct column){"End", false, shared ? 7 : 5};
}

void board_cell(struct text *text, const struct environment *env, const struct board *board,
                size_t row, size_t column)
{
    const struct score *score = &board->rows[row];

    if (column == COLUMN_RANK)
        text_add(text, "%" PRIu32, board_rank(board, row));
    else if (column == COLUMN_NAME_OR_DATE && env->shared_index != NULL)
        text_add_escaped(text, score->header.player);
    else if (column == COLUMN_NAME_OR_DATE)
        summary_date(text, score_date(score));
    else if (column == COLUMN_PACE)
        score_add_pace(text, score);
    else if (column == COLUMN_SEED)
        text_add(text, SEED_FORMAT, score->header.setup.seed);
    else if (column == COLUMN_END)
        text_add_escaped(text, score->death);
    else
        hooks_of(board->key.mode)
            ->board_style(board->key)
            ->cell(text, score, column - COLUMN_MODE_FIRST);
}
