/* The xlogfile, read forwards, backwards and into a board. */
#include "fuzz/target.h"

#include <string.h>

#include "store/index/queries.h"
#include "store/scores/scores.h"
#include "util/lines.h"

struct scores_seen {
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
    struct scores_seen *const seen = context;

    require(score->header.setup.mode < MODE_COUNT && score->header.origin < ORIGIN_COUNT);
    require(score->result < RESULT_COUNT);
    require(strchr(score->recording, '/') == NULL);
    check_round_trip(score);
    seen->count++;
    seen->last = *score;
    return true;
}

static bool restore_nothing(struct index *index, const char *host)
{
    (void)index, (void)host;
    return true;
}

/* The index must take in whatever the file's reader does. */
static void check_index(const char *path, const struct score *last)
{
    struct index *index = index_for_shared("", path, restore_nothing, "");
    struct board board = {
        .key = {last->header.setup.mode, last->header.setup.rules, score_category(last), 0}};

    require(index != NULL);
    index_refresh(index, REFRESH_SCORES);
    while (!index_wait(index, 1000))
        continue;
    require(index_board(index, &board, BOARD_ROWS_MAX, last->header.player_id));
    require(board.count <= board.total && board.own_rank <= board.total);
    for (size_t i = 1; i < board.count; i++)
        require(board.rows[i - 1].points >= board.rows[i].points);
    index_close(index);
}

void fuzz_scores(const uint8_t *bytes, size_t length)
{
    const char *const path = file_of(bytes, length);
    struct scores_seen seen = {0};
    struct score last;
    struct fault fault;

    if (!scores_each(path, check_score, &seen, &fault)) {
        require(fault.reason[0] != '\0' && is_harmless(fault.message));
    } else if (seen.count > 0) {
        require(!scores_last(path, &last) || score_is_same_run(&last, &seen.last));
        check_index(path, &seen.last);
    }
}
