#include "app/runs/boards.h"

#include <inttypes.h>
#include <time.h>

#include "engine/seed.h"
#include "store/runs/runs.h"
#include "view/summary.h"

enum board_column {
    COLUMN_RANK,
    COLUMN_WHO_OR_WHEN,
    COLUMN_FLOOR_OR_ROOMS,
    COLUMN_GOLD_OR_RUNG,
    COLUMN_TURNS,
    COLUMN_FEAT_OR_KIT,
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
    text_add(text, "%s · %s", summary_mode(board->mode), kind);
}

#define COLUMNS(second, second_expendable, third, fourth, sixth)                                 \
    {                                                                                            \
        {"#", true, 0}, {second, false, second_expendable}, {third, true, 0}, {fourth, true, 2}, \
            {"Turns", true, 3}, {sixth, true, 6}, {"Seed", false, 1}, {"End", false, 5},         \
    }

const struct column *board_columns(const struct environment *env, enum mode mode)
{
    static const struct column own[MODE_COUNT][BOARD_COLUMNS] = {
        COLUMNS("Date", 4, "Floor", "Gold", "In par"),
        COLUMNS("Date", 4, "Rooms", "Rung", "Kit"),
    };
    static const struct column shared[MODE_COUNT][BOARD_COLUMNS] = {
        COLUMNS("Name", 0, "Floor", "Gold", "In par"),
        COLUMNS("Name", 0, "Rooms", "Rung", "Kit"),
    };

    return env->board_file != NULL ? shared[mode] : own[mode];
}

static void add_feat_or_kit(struct text *text, const struct score *score)
{
    const struct setup *setup = &score->header.setup;

    if (setup->mode == MODE_CRYPT)
        text_add(text, "%" PRIu32, score->feats[FEAT_IN_PAR]);
    else if (setup->kit < KIT_COUNT)
        text_add(text, "%s", tower_rules_numbered(TOWER_LATEST_RULES)->kits[setup->kit].name);
}

void board_cell(struct text *text, const struct environment *env, const struct board *board,
                size_t row, size_t column)
{
    const struct score *score = &board->rows[row];
    const bool crypt = board->mode == MODE_CRYPT;

    switch ((enum board_column)column) {
    case COLUMN_RANK:
        text_add(text, "%zu", row + 1);
        break;
    case COLUMN_WHO_OR_WHEN:
        if (env->board_file != NULL)
            text_add_escaped(text, score->header.player);
        else
            summary_date(text, score->ended);
        break;
    case COLUMN_FLOOR_OR_ROOMS:
        text_add(text, "%" PRIu32, crypt ? score->floor : score->passed);
        break;
    case COLUMN_GOLD_OR_RUNG:
        text_add(text, "%" PRIu32, crypt ? score->gold : score->header.setup.rung);
        break;
    case COLUMN_TURNS:
        text_add(text, "%" PRIu32, score->turns);
        break;
    case COLUMN_FEAT_OR_KIT:
        add_feat_or_kit(text, score);
        break;
    case COLUMN_SEED:
        text_add(text, SEED_FORMAT, score->header.setup.seed);
        break;
    case COLUMN_END:
        text_add_escaped(text, score->death);
        break;
    }
}
