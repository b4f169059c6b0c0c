/* The index against a plain sort of the lines, as its files change and are damaged. */
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "engine/random.h"
#include "store/index/asking.h"
#include "store/scores/scores.h"

enum {
    SCORES_MAX = 3000,
    PLAYERS = 70,
};

static struct score made_up(uint32_t number, uint32_t floor)
{
    return (struct score){
        .header = {.setup.rules = 1, .number = number, .started = NOON - 1000, .player_id = 1},
        .ended = NOON,
        .result = RESULT_DEAD,
        .floor = floor,
        .passed = floor - 1,
        .turns = 10,
    };
}

static void append(const struct player *player, struct score score)
{
    assert_true(scores_append(scores_of(player).text, &score, APPEND_RESTORED, &(struct fault){0}));
}

/* Few values of each field, so that many runs tie. */
static struct score random_score(uint32_t number, struct stream *dice)
{
    struct score score = made_up(number, stream_between(dice, 1, 4));

    score.header.player_id = stream_between(dice, 1, PLAYERS);
    score.header.setup.rules = stream_chance(dice, 90) ? 1 : 2;
    score.header.origin =
        stream_chance(dice, 70) ? ORIGIN_RANDOM : stream_below(dice, ORIGIN_COUNT);
    score.assisted = stream_chance(dice, 10);
    score.gold = stream_below(dice, 2);
    score.turns = stream_below(dice, 4);
    score.ended += stream_below(dice, 3);
    return score;
}

static bool is_on_board(const struct score *score)
{
    return score->header.origin == ORIGIN_RANDOM && !score->assisted && score->turns > 0 &&
           score->header.setup.rules == 1;
}

static bool is_ahead(const struct score *a, const struct score *b)
{
    const int64_t leads[] = {(int64_t)a->floor - b->floor, (int64_t)a->gold - b->gold,
                             (int64_t)b->turns - a->turns, b->ended - a->ended,
                             (int64_t)b->header.number - a->header.number};

    for (size_t at = 0; at < sizeof leads / sizeof *leads; at++)
        if (leads[at] != 0)
            return leads[at] > 0;
    return false;
}

/* Counts the runs ahead, or on a shared board the other players who have one. */
static uint32_t rank_by_hand(const struct score *all, uint32_t count, const struct score *mine,
                             bool shared)
{
    bool counted[PLAYERS + 1] = {false};
    uint32_t rank = 1;

    counted[mine->header.player_id] = true;
    for (const struct score *other = all; other < all + count; other++) {
        if (is_on_board(other) && is_ahead(other, mine) &&
            !(shared && counted[other->header.player_id])) {
            counted[other->header.player_id] = true;
            rank++;
        }
    }
    return rank;
}

static void assert_agrees(struct index *index, const struct score *all, uint32_t count, bool shared)
{
    const struct board *board = crypt_board(index, CATEGORY_RANDOM, 0);
    struct board_place place;

    assert_true(board->count > 0);
    for (uint32_t row = 0; row < board->count; row++)
        assert_int_equal(rank_by_hand(all, count, &all[board->rows[row].header.number - 1], shared),
                         row + 1);
    for (const struct score *score = all; score < all + count; score++) {
        if (!is_on_board(score))
            continue;
        ASK(index, index_place(index, score, &place));
        assert_int_equal(place.rank, rank_by_hand(all, count, score, shared));
        assert_int_equal(place.total, board->total);
    }
}

static bool restore_nothing(struct index *index, const char *host)
{
    (void)index, (void)host;
    return true;
}

static void ranks_agree_with_a_plain_count_as_the_file_grows(void **state)
{
    static struct score all[SCORES_MAX];
    struct player *player = *state;
    struct stream dice = stream_for(14, PURPOSE_BOT, 0);
    struct index *own = open_index(player);
    struct index *shared = index_for_shared("", scores_of(player).text, restore_nothing, "");
    const uint32_t step = sample_size(300, SCORES_MAX) / 3;

    for (uint32_t count = 1; count <= 3 * step; count++) {
        append(player, all[count - 1] = random_score(count, &dice));
        if (count % step != 0)
            continue;
        index_refresh(own, REFRESH_SCORES);
        index_refresh(shared, REFRESH_SCORES);
        assert_agrees(own, all, count, false);
        assert_agrees(shared, all, count, true);
    }
    index_close(own);
    index_close(shared);
}

static void a_shared_board_adds_ones_own_place_below_the_best(void **state)
{
    static struct board board = {.key.rules = 1};
    struct player *player = *state;
    struct index *index = index_for_shared("", scores_of(player).text, restore_nothing, "");

    for (uint32_t number = 1; number <= 20; number++) {
        struct score score = made_up(number, number);

        score.header.player_id = (number + 1) / 2;
        append(player, score);
    }
    ASK(index, index_board(index, &board, 3, 2));
    assert_int_equal(board.total, 10);
    assert_int_equal(board.count, 4);
    assert_int_equal(board.rows[1].floor, 18);
    assert_int_equal(board.rows[3].floor, 4);
    assert_int_equal(board_rank(&board, 3), 9);
    index_close(index);
}

static void a_daily_has_its_own_days_board_unless_it_ends_too_late(void **state)
{
    struct player *player = *state;
    const int64_t deadline = daily_deadline(day_of(NOON));

    for (uint32_t number = 1; number <= 3; number++) {
        struct score score = made_up(number, number);

        score.header.origin = ORIGIN_DAILY;
        score.header.started += number == 3 ? DAY_SECONDS : 0;
        score.ended = deadline - 2 + number;
        append(player, score);
    }

    struct index *index = open_index(player);
    assert_int_equal(crypt_board(index, CATEGORY_DAILY, day_of(NOON))->total, 1);
    assert_int_equal(crypt_board(index, CATEGORY_DAILY, day_of(NOON))->rows[0].floor, 1);
    assert_int_equal(crypt_board(index, CATEGORY_CHOSEN, 0)->rows[0].floor, 2);
    assert_int_equal(crypt_board(index, CATEGORY_DAILY, day_of(NOON) + 1)->rows[0].floor, 3);
    assert_int_equal(crypt_board(index, CATEGORY_DAILY, 0)->total, 2);
    index_close(index);
}

static void statistics_count_a_run_once_by_its_longest_line(void **state)
{
    struct player *player = *state;
    struct index *index = open_index(player);
    struct score longer = made_up(2, 31);
    struct run_totals totals;
    struct score recent[3];
    size_t count = 3;

    append(player, made_up(1, 5));
    append(player, made_up(2, 2));
    index_refresh(index, REFRESH_SCORES);
    await(index);
    longer.turns = 700;
    append(player, longer);
    shell(player, "head -2 \"$DATA/xlogfile\" >\"$DATA/x\"; cat \"$DATA/x\" >>\"$DATA/xlogfile\"");
    index_refresh(index, REFRESH_SCORES);
    ASK(index, index_totals(index, MODE_CRYPT, &totals));
    assert_int_equal(totals.runs, 2);
    assert_int_equal(totals.turns, 710);
    assert_int_equal(totals.passed, 34);
    assert_int_equal(totals.most_passed, 30);
    assert_int_equal(totals.reaches[1] + totals.reaches[4] + totals.reaches[REACHES - 1], 2);
    assert_int_equal(totals.causes[0].count, 2);
    ASK(index, index_recent(index, MODE_COUNT, 0, recent, &count));
    assert_int_equal(count, 2);
    assert_int_equal(recent[0].floor, 31);
    assert_int_equal(crypt_board(index, CATEGORY_RANDOM, 0)->total, 2);
    index_close(index);
}

static void append_floors_one_to_three(const struct player *player)
{
    for (uint32_t number = 1; number <= 3; number++)
        append(player, made_up(number, number));
}

static void it_follows_any_change_to_the_file(void **state)
{
    static const struct {
        const char *change;
        uint32_t total, best;
    } cases[] = {
        {"sed 3d xlogfile >x; mv x xlogfile", 2, 2},
        {"sed 3d xlogfile >x; cat x >xlogfile", 2, 2},
        {"sed s/maxlvl=1/maxlvl=9/ xlogfile >x; cat x >xlogfile; touch -t 200001010000 xlogfile", 3,
         9},
        {"sed 's/maxlvl=1/maxlvl=9/; $G' xlogfile >x; cat x >xlogfile", 3, 9},
        {"tr '\\n' '\\r' <xlogfile >x; cp x xlogfile; touch -t 200001010000 xlogfile", 3, 3},
        {"printf 'points=9\\tmaxl' >>xlogfile", 3, 3},
        {"rm xlogfile", 0, 0},
    };
    struct player *player = *state;

    for (size_t at = 0; at < sizeof cases / sizeof *cases; at++) {
        struct text command = TEXT_OF_SIZE(256);

        player_start_afresh(player);
        append_floors_one_to_three(player);

        struct index *index = open_index(player);
        assert_int_equal(crypt_board(index, CATEGORY_RANDOM, 0)->total, 3);
        text_add(&command, "cd \"$DATA\"; %s", cases[at].change);
        shell(player, command.bytes);
        index_refresh(index, REFRESH_SCORES);

        const struct board *board = crypt_board(index, CATEGORY_RANDOM, 0);
        assert_int_equal(board->total, cases[at].total);
        assert_int_equal(board->count > 0 ? board->rows[0].floor : 0, cases[at].best);
        index_close(index);
    }
}

static void assert_answers(struct player *player)
{
    struct index *index = open_index(player);
    const struct board *board = crypt_board(index, CATEGORY_RANDOM, 0);
    struct run_totals totals;

    assert_int_equal(board->total, 3);
    assert_int_equal(board->rows[2].floor, 1);
    ASK(index, index_totals(index, MODE_CRYPT, &totals));
    assert_int_equal(totals.runs, 3);
    index_close(index);
}

static void a_database_with_any_page_damaged_is_made_anew(void **state)
{
    struct player *player = *state;
    struct path path;
    size_t length = 0;

    append_floors_one_to_three(player);
    assert_answers(player);
    snprintf(path.text, sizeof path.text, "%.500s", player->store.index);

    char *sound = file_read(&path, &length);
    char *damaged = malloc(length);
    for (size_t page = 0; page < length; page += 4096) {
        memcpy(damaged, sound, length);
        memset(damaged + page, page % 8192 == 0 ? 0 : 'x', 4096);
        file_write(&path, damaged, length);
        assert_answers(player);
    }
    file_write(&path, sound, length / 2);
    assert_answers(player);
    file_write_text(&path, "not a database, but long enough to be looked at as one");
    assert_answers(player);
    free(damaged);
    free(sound);

    char *remade = file_read(&path, NULL);
    assert_string_equal(remade, "SQLite format 3");
    free(remade);
}

/* A file in a folder's place stops root too. */
static void where_it_cannot_be_written_a_temporary_one_serves(void **state)
{
    struct player *player = *state;

    append_floors_one_to_three(player);
    snprintf(player->store.index, PATH_BYTES, "%s/index", scores_of(player).text);
    assert_answers(player);
    snprintf(player->store.index, PATH_BYTES, "%s", player->folder.text);
    assert_answers(player);
    shell(player, "rm -f \"${DATA%/*}.lock\"");
}

static void one_that_is_removed_while_open_is_made_again(void **state)
{
    struct player *player = *state;
    struct index *index = open_index(player);

    await(index);
    assert_int_equal(unlink(player->store.index), 0);
    append_floors_one_to_three(player);
    assert_answers(player);
    index_refresh(index, REFRESH_SCORES);
    assert_int_equal(crypt_board(index, CATEGORY_RANDOM, 0)->total, 3);
    index_close(index);
}

static void updates_that_are_stopped_or_share_the_work_lose_no_line(void **state)
{
    struct player *player = *state;
    const struct path path = scores_of(player);
    const uint32_t lines = sample_size(5000, 200000);

    file_write_text(&path, "");

    FILE *file = fopen(path.text, "w");
    for (uint32_t number = 1; number <= lines; number++) {
        const struct score score = made_up(number, number % 50 + 1);
        struct text line = TEXT_OF_SIZE(LINE_BYTES_MAX);

        score_format(&score, &line);
        fprintf(file, "%s\n", line.bytes);
    }
    fclose(file);
    for (int64_t patience = 0; patience < 30; patience += 5) {
        struct index *stopped = open_index(player);

        index_wait(stopped, patience);
        index_close(stopped);
    }

    struct index *one = open_index(player);
    struct index *other = open_index(player);
    assert_int_equal(crypt_board(one, CATEGORY_RANDOM, 0)->total, lines);
    assert_int_equal(crypt_board(other, CATEGORY_RANDOM, 0)->total, lines);
    index_close(one);
    index_close(other);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        player_test(ranks_agree_with_a_plain_count_as_the_file_grows),
        player_test(a_shared_board_adds_ones_own_place_below_the_best),
        player_test(a_daily_has_its_own_days_board_unless_it_ends_too_late),
        player_test(statistics_count_a_run_once_by_its_longest_line),
        player_test(it_follows_any_change_to_the_file),
        player_test(a_database_with_any_page_damaged_is_made_anew),
        player_test(where_it_cannot_be_written_a_temporary_one_serves),
        player_test(one_that_is_removed_while_open_is_made_again),
        player_test(updates_that_are_stopped_or_share_the_work_lose_no_line),
    };

    return cmocka_run_group_tests(tests, NULL, NULL);
}
