/* The xlogfile, read forwards, backwards and into a board. */
#include "fuzz/target.h"

#include <string.h>

#include "store/scores/scores.h"
#include "util/lines.h"

struct profile_counter {
    size_t count;
    struct score last;
};

/* What was read can be written, and then reads the same. */
static void check_round_trip(const struct score *score)
{
    struct text line = TEXT_OF_SIZE(LINE_BYTES_MAX + 1);
    struct score again;

    score_format(score, &line);
    require(!line.cut && strchr(line.bytes, '\n') == NULL);
    require(score_parse(line.bytes, &again));
    require(score_is_same_run(score, &again) && score->points == again.points);
    require(score_category(score) == score_category(&again));
}

static bool check_score(void *context, const struct score *score)
{
    struct profile_counter *const tally = context;

    require(score->header.setup.mode < MODE_COUNT && score->header.origin < ORIGIN_COUNT);
    require(score->result < RESULT_COUNT);
    require(strchr(score->recording, '/') == NULL);
    check_round_trip(score);
    tally->count++;
    tally->last = *score;
    return true;
}

static void check_board(const char *path, const struct profile_counter *tally)
{
    struct board board;
    struct fault fault;

    board_for(&board, &tally->last);
    require(scores_fill_boards(path, &board, 1, &fault));
    require(board.count <= board.total && board.total <= tally->count);
    require(board.rank >= 1 && board.rank <= board.total);
    for (size_t i = 1; i < board.count; i++)
        require(board.rows[i - 1].points >= board.rows[i].points);
}

void fuzz_scores(const uint8_t *bytes, size_t length)
{
    const char *const path = file_of(bytes, length);
    struct profile_counter tally = {0};
    struct score recent[2];
    const size_t recent_count = scores_recent(path, 0, recent, 2);
    struct fault fault;

    if (!scores_each(path, check_score, &tally, &fault)) {
        require(fault.reason[0] != '\0' && is_harmless(fault.message));
        return;
    }
    require(recent_count == (tally.count < 2 ? tally.count : 2));
    if (tally.count > 0) {
        require(score_is_same_run(&recent[0], &tally.last));
        check_board(path, &tally);
    }
}
