#include <stdlib.h>
#include <string.h>

#include "store/player.h"
#include "store/scores/scores.h"

static struct score score_after(struct player *player, uint32_t floors, uint32_t turns)
{
    struct run *run = start_crypt(player, SEED);

    pass_floors(run, floors);
    play_wisely(run, turns);

    struct score score = run_score(run, NOON);
    close_well(run);
    return score;
}

static void append(const struct player *player, const struct score *score)
{
    struct fault fault;

    assert_true(scores_append(scores_of(player).text, score, &fault));
}

static struct score made_up(uint32_t number, uint64_t points, enum origin origin, int64_t started)
{
    return (struct score){
        .header = {.number = number, .origin = origin, .started = started},
        .result = RESULT_DEAD,
        .points = points,
    };
}

static void a_line_has_the_customary_fields(void **state)
{
    struct player *player = *state;

    strcpy(player->store.name, "Ada\tpoints=9\n");

    struct run *run = start_crypt(player, SEED);
    die(run);
    run_flush(run, NOON + 60);
    close_well(run);

    struct path path = scores_of(player);
    char *line = file_read(&path, NULL);
    assert_int_equal(strncmp(line, "version=", 8), 0);
    assert_contains(line, "\tmaxlvl=1\thp=0\tmaxhp=3\tgold=");
    assert_contains(line, "\tname=Ada?points=9?\tdeath=killed by a wraith\t");
    assert_contains(line, "\tstarttime=1798200000\tendtime=1798200060\tplayer_id=");
    assert_contains(line, "\trecording=000001-crypt-2BE569.replay\t");
    assert_contains(line, "\tmode=crypt\trules=1\tseed=2BE569\n");
    assert_int_equal(count_in(line, "\n"), 1);
    free(line);
}

static void points_sort_by_floor_then_gold_then_fewer_turns(void **state)
{
    struct score opening = score_after(*state, 0, 0);
    struct score slower = score_after(*state, 0, 1);
    struct score deeper = score_after(*state, 4, 0);

    assert_true(slower.gold == 0 && slower.points < opening.points);
    assert_true(deeper.gold > 0);
    assert_int_equal(deeper.points,
                     50000000000000 + deeper.gold * UINT64_C(1000000) + 999999 - deeper.turns);
}

static void a_line_cut_anywhere_is_no_score(void **state)
{
    struct score score = score_after(*state, 1, 0);
    struct text line = TEXT_OF_SIZE(1024);

    score_format(&score, &line);
    for (size_t cut = 0; cut <= line.length; cut++) {
        struct text part = TEXT_OF_SIZE(1024);
        struct score parsed;

        text_add(&part, "%.*s", (int)cut, line.bytes);
        assert_int_equal(score_parse(part.bytes, &parsed), cut == line.length);
    }
}

static void a_damaged_line_costs_only_itself(void **state)
{
    struct player *player = *state;
    struct path path = scores_of(player);
    struct text text = TEXT_OF_SIZE(8192);
    struct score good = made_up(1, 5, ORIGIN_RANDOM, NOON);
    struct score stray = good;

    strcpy(stray.recording, "../../elsewhere");
    text_add(&text, "\xEF\xBB\xBFrubbish\r\n%03000d\nzero@byte\n", 0);
    score_format(&good, &text);
    text_add(&text, "\tfrom_a_later_version=1\r\n\n");
    score_format(&stray, &text);
    text_add(&text, "\nversion=1\tpoints=12\tmaxl");
    *strchr(text.bytes, '@') = '\0';
    file_write(&path, text.bytes, text.length);
    assert_int_equal(count_scores(player), 1);

    append(player, &good);
    assert_int_equal(count_scores(player), 1);
    good.header.number = 2;
    append(player, &good);
    assert_int_equal(count_scores(player), 2);
}

static void boards_keep_categories_and_days_apart(void **state)
{
    struct player *player = *state;
    struct score scores[] = {
        made_up(1, 10, ORIGIN_RANDOM, NOON),        made_up(2, 30, ORIGIN_RANDOM, NOON),
        made_up(3, 40, ORIGIN_RANDOM, NOON),        made_up(4, 30, ORIGIN_RANDOM, NOON),
        made_up(5, 90, ORIGIN_CHOSEN, NOON),        made_up(6, 90, ORIGIN_DAILY, NOON),
        made_up(7, 99, ORIGIN_DAILY, NOON - 86400), made_up(8, 99, ORIGIN_PRACTICE, NOON),
    };
    struct score unlisted = made_up(9, 30, ORIGIN_RANDOM, NOON);
    struct board *boards = calloc(5, sizeof *boards);
    struct fault fault;

    for (size_t at = 0; at < sizeof scores / sizeof scores[0]; at++)
        append(player, &scores[at]);
    board_for(&boards[0], &scores[1]);
    board_for(&boards[1], &scores[3]);
    board_for(&boards[2], &unlisted);
    board_for(&boards[3], &scores[5]);
    boards[4].mode = MODE_TOWER;
    assert_true(scores_fill_boards(scores_of(player).text, boards, 5, &fault));

    assert_int_equal(boards[0].rank, 2);
    assert_int_equal(boards[0].total, 4);
    assert_int_equal(boards[0].rows[1].header.number, 2);
    assert_int_equal(boards[1].rank, 3);
    assert_int_equal(boards[2].rank, 4);
    assert_int_equal(boards[2].total, 5);
    assert_int_equal(boards[3].rank, 1);
    assert_int_equal(boards[3].total, 1);
    assert_int_equal(boards[4].count, 0);
    free(boards);
}

static void a_long_file_gives_its_best_and_its_latest(void **state)
{
    struct player *player = *state;
    struct path path = scores_of(player);
    struct board *board = calloc(1, sizeof *board);
    struct score recent[3];
    struct fault fault;

    file_write_text(&path, "");

    FILE *file = fopen(path.text, "w");
    for (uint32_t number = 1; number <= 200; number++) {
        struct score score = made_up(number, number * 37 % 200, ORIGIN_RANDOM, NOON);
        struct text line = TEXT_OF_SIZE(1024);

        score_format(&score, &line);
        fprintf(file, "%s\n", line.bytes);
    }
    fclose(file);

    assert_true(scores_fill_boards(path.text, board, 1, &fault));
    assert_int_equal(board->count, BOARD_ROWS_MAX);
    for (size_t at = 0; at < BOARD_ROWS_MAX; at++)
        assert_int_equal(board->rows[at].points, 199 - at);
    assert_int_equal(scores_recent(path.text, 0, recent, 3), 3);
    assert_int_equal(recent[0].header.number, 200);
    assert_int_equal(recent[2].header.number, 198);
    assert_int_equal(scores_recent(path.text, 198, recent, 3), 2);
    assert_int_equal(recent[0].header.number, 2);
    assert_int_equal(recent[1].header.number, 1);
    assert_int_equal(scores_recent(path.text, 200, recent, 3), 0);
    free(board);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        player_test(a_line_has_the_customary_fields),
        player_test(points_sort_by_floor_then_gold_then_fewer_turns),
        player_test(a_line_cut_anywhere_is_no_score),
        player_test(a_damaged_line_costs_only_itself),
        player_test(boards_keep_categories_and_days_apart),
        player_test(a_long_file_gives_its_best_and_its_latest),
    };

    return cmocka_run_group_tests(tests, NULL, NULL);
}
