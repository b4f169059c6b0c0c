#include <stdlib.h>
#include <string.h>

#include "store/player.h"
#include "support/scores.h"

static struct score score_after(struct player *player, uint32_t floors, uint32_t turns)
{
    struct run *run = start_crypt(player, SEED);

    pass_floors(run, floors);
    play_wisely(run, turns);

    struct score score = run_score(run);
    close_well(run);
    return score;
}

static void append(const struct player *player, const struct score *score)
{
    struct fault fault;

    assert_true(scores_append(scores_of(player).text, score, APPEND_NEW, &fault));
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
    player->store.fixed_time += 60;
    die(run);
    close_well(run);

    struct path path = scores_of(player);
    char *line = file_read(&path, NULL);
    assert_int_equal(strncmp(line, "version=", 8), 0);
    assert_contains(line, "\thp=0\tmaxhp=3\tgold=");
    assert_contains(line, "\tname=Ada?points=9?\tdeath=killed by a wraith\t");
    assert_contains(line, "\tstarttime=1798200000\tendtime=1798200060\trealtime=");
    assert_contains(line, "\trecording=000001-crypt-2BE569-");
    assert_contains(line, "\thp_lost=3\t");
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

static void blanks_around_a_key_or_value_make_no_difference(void **state)
{
    char line[] =
        "points=7\tmaxlvl=1 \tgold=0\tturns=1\t Name = Ada \t assisted= 1\tmode=crypt\tseed=000001";
    struct score score;

    (void)state;
    assert_true(score_parse(line, &score));
    assert_string_equal(score.header.player, "Ada");
    assert_true(score.assisted);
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

static uint64_t tower_points(const char *fields)
{
    struct text line = TEXT_OF_SIZE(LINE_BYTES_MAX);
    struct score score;

    text_add(&line, "points=7\tmaxlvl=1\tgold=0\t%s\tmode=tower\tseed=000001", fields);
    assert_true(score_parse(line.bytes, &score));
    return score.points;
}

static void the_tower_ranks_wins_by_rung_and_losses_by_rooms_whatever_the_line_says(void **state)
{
    static const char *const best_first[] = {
        "result=won\trung=1\tpassed=12\tturns=900",  "result=won\trung=0\tpassed=13\tturns=500",
        "result=dead\trung=1\tpassed=12\tturns=900", "result=dead\trung=0\tpassed=12\tturns=400",
        "result=dead\trung=0\tpassed=12\tturns=401", "result=retired\trung=5\tpassed=0\tturns=1",
    };

    (void)state;
    for (size_t at = 1; at < sizeof best_first / sizeof *best_first; at++)
        assert_true(tower_points(best_first[at - 1]) > tower_points(best_first[at]));
    assert_true(tower_points("result=won\tpassed=12\tturns=900\tfight_turns=200") >
                tower_points("result=won\tpassed=13\tturns=500\tfight_turns=201"));
    assert_int_equal(tower_points(best_first[0]), 101012999099);
}

static uint64_t daily_points(const char *fields)
{
    struct text line = TEXT_OF_SIZE(LINE_BYTES_MAX);
    struct score score;

    text_add(&line, "points=7\tturns=1\torigin=daily\tpar=100\t%s\tmode=crypt\tseed=000001",
             fields);
    assert_true(score_parse(line.bytes, &score));
    return score.points;
}

static void the_crypts_daily_ranks_by_hearts_and_par_from_rules_2(void **state)
{
    static const char *const best_first[] = {
        "rules=2\tmaxlvl=7\thp_lost=0\tpar_turns=99\tgold=0",
        "rules=2\tmaxlvl=7\thp_lost=0\tpar_turns=150\tgold=9",
        "rules=2\tmaxlvl=7\thp_lost=1\tpar_turns=100\tgold=30",
        "rules=2\tmaxlvl=6\thp_lost=0\tpar_turns=100\tgold=60",
    };

    (void)state;
    for (size_t at = 1; at < sizeof best_first / sizeof *best_first; at++)
        assert_true(daily_points(best_first[at - 1]) > daily_points(best_first[at]));
    assert_true(daily_points("rules=1\tmaxlvl=7\thp_lost=2\tgold=3") >
                daily_points("rules=1\tmaxlvl=7\thp_lost=0\tgold=0"));
}

static void a_pace_is_shown_only_where_the_time_was_recorded(void **state)
{
    struct text text = TEXT_OF_SIZE(64);

    (void)state;
    score_add_pace(&text, &(struct score){.turns = 140, .realtime = 100});
    score_add_pace(&text, &(struct score){.turns = 9000, .realtime = UNRECORDED});
    score_add_pace(&text, &(struct score){.turns = 9000, .realtime = 0});
    assert_string_equal(text.bytes, "1.4/s-9000/s");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        player_test(a_line_has_the_customary_fields),
        player_test(points_sort_by_floor_then_gold_then_fewer_turns),
        player_test(a_line_cut_anywhere_is_no_score),
        player_test(blanks_around_a_key_or_value_make_no_difference),
        player_test(a_damaged_line_costs_only_itself),
        player_test(the_tower_ranks_wins_by_rung_and_losses_by_rooms_whatever_the_line_says),
        player_test(the_crypts_daily_ranks_by_hearts_and_par_from_rules_2),
        player_test(a_pace_is_shown_only_where_the_time_was_recorded),
    };

    return cmocka_run_group_tests(tests, NULL, NULL);
}
