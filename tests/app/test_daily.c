/* The daily's result, the menu and the calendar, on a clock that is set by hand. */
#include <string.h>

#include "app/player.h"
#include "engine/seed.h"
#include "store/runs/runs.h"

#define TODAY day_of(NOON)

static const struct opening daily = {.daily = true};

/* What the index gives a screen may come a tick later. */
static const char *settled_words_of(struct player *player)
{
    let_pass(player, 1000);
    return all_words_of(player);
}

static void die_in_the_daily_of(struct player *player, int64_t days_ago)
{
    player->env.store.fixed_time = NOON - days_ago * DAY_SECONDS;
    player_sit(player, daily);
    play_to_death(player);
    player_leave(player);
    player->env.store.fixed_time = NOON;
}

static void open_calendar(struct player *player)
{
    player_sit_on(player, MODE_CRYPT, USUAL_SEED);
    press(player, "\033y");
}

static void a_passed_daily_ends_on_its_result_and_can_be_played_on(void **state)
{
    struct player *player = *state;

    player_sit(player, daily);
    pass_floors(player, 5);
    assert_string_equal(panel_name_of(player), "");
    assert_string_equal(view_of(player)->stage, "Floor 6 of 6");
    pass_floors(player, 1);
    assert_contains(settled_words_of(player), "Crypt daily 2026-12-25\n"
                                              "Passed all 6 floors · unhurt · on par\n"
                                              "Streak 1 · best 1\n"
                                              "Next daily in 12h 00m\n"
                                              "Floor   1   2   3   4   5   6 \n"
                                              "You     *   *   *   *   *   * \n");
    assert_int_equal(scores_written(player), 1);
    choose(player, "Review");
    assert_contains(settled_words_of(player), "Review of run 1");
    press(player, "\033");
    choose(player, "Play on, unranked");
    assert_string_equal(view_of(player)->stage, "Floor 7");
    pass_floors(player, 1);
    assert_string_equal(panel_name_of(player), "");
    player_leave(player);
    assert_string_equal(player->parting, "Shufflecrypt · Crypt daily 2026-12-25\n"
                                         "🟩🟩🟩🟩🟩🟩\n"
                                         "Passed all 6 floors · unhurt · on par\n"
                                         "shufflecrypt --day 2026-12-25 --rules 2\n"
                                         "To resume it: shufflecrypt crypt\n");
}

static void a_second_try_is_as_long_and_says_what_it_is(void **state)
{
    struct player *player = *state;

    player_sit(player, daily);
    play_to_death(player);
    assert_contains(settled_words_of(player), "Floor 1, died · 3 hearts lost\n");
    choose(player, "Try it again");
    assert_string_equal(view_of(player)->stage, "Floor 1 of 6");
    pass_floors(player, 6);
    assert_contains(settled_words_of(player), "Crypt daily 2026-12-25 · not a first try\n");
    session_set_panel_width(player->session, 36);
    assert_contains(all_words_of(player), "Crypt daily 2026-12-25\nnot a first try\n"
                                          "Passed all 6 floors\nunhurt · on par\n");
    assert_contains(all_words_of(player), "Rival   x  ");
    press(player, "\033\033");
    assert_contains(settled_words_of(player), "Daily: crypt floor 1, tower to play");
}

static bool never(const struct view *view)
{
    (void)view;
    return false;
}

static void the_towers_daily_ends_on_its_result_and_its_boss_has_no_par(void **state)
{
    struct player *player = *state;

    player_sit(player, (struct opening){{.mode = MODE_TOWER}, .daily = true});
    climb_until(player, never);
    assert_contains(settled_words_of(player), "Tower daily 2026-12-25\nWon · ");
    assert_contains(all_words_of(player), "Floor   1   2   3  Top\n");
    assert_contains(all_words_of(player), " - \nhurt ");
    press(player, "\033\033");
    assert_contains(settled_words_of(player), "Daily: crypt to play, tower won");
}

static void the_menu_tells_how_both_dailies_stand(void **state)
{
    struct player *player = *state;

    player_sit(player, (struct opening){{.mode = MODE_TOWER}, .daily = true});
    press(player, "\033");
    assert_contains(settled_words_of(player), "Daily: crypt to play, tower in play");
    press(player, "yc");
    pass_floors(player, 6);
    press(player, "\033\033");
    assert_contains(settled_words_of(player), "Daily: crypt passed, tower in play");
}

static void a_streak_lasts_through_today_and_ends_at_a_gap(void **state)
{
    static const int64_t days_ago[] = {27, 26, 25, 2, 1};
    struct player *player = *state;

    for (size_t i = 0; i < sizeof days_ago / sizeof *days_ago; i++)
        die_in_the_daily_of(player, days_ago[i]);
    open_calendar(player);
    assert_contains(all_words_of(player), "December 2026 · Crypt\n"
                                          " Mo  Tu  We  Th  Fr  Sa  Su\n"
                                          "      1   2   3   4   5   6     Streak 2\n"
                                          "  7   8   9  10  11  12  13     Best   3\n");
    assert_contains(all_words_of(player), " 21  22  23x 24x>25  26  27 ");
    choose(player, "Earlier month");
    assert_contains(all_words_of(player), " 27  28x 29x");
    assert_contains(all_words_of(player), "2026-11-30 crypt|floor 1");

    player->env.store.fixed_time = NOON + DAY_SECONDS;
    open_calendar(player);
    assert_contains(all_words_of(player), "Streak 0");
    assert_contains(all_words_of(player), "Best   3");
}

static void a_past_day_is_practice_each_time_and_mends_no_streak(void **state)
{
    struct player *player = *state;

    open_calendar(player);
    press(player, "ac");
    assert_int_equal(view_of(player)->game->setup.seed, seed_of_day(MODE_CRYPT, TODAY - 1));
    play_to_death(player);
    assert_contains(settled_words_of(player), "Crypt daily 2026-12-24 · practice\n");
    press(player, "\033");
    assert_contains(all_words_of(player), "Practice is not ranked");
    give(player, COMMAND_RETRY);
    assert_string_equal(view_of(player)->tags, "Practice");
    pass_floors(player, 6);
    assert_contains(settled_words_of(player), "Passed all 6 floors");
    assert_contains(all_words_of(player), "Streak 0 · best 0");
}

static void no_route_leads_to_a_day_that_has_not_come(void **state)
{
    struct player *player = *state;

    player_sit(player, (struct opening){.day = TODAY + 1});
    assert_null(player->session);
    assert_string_equal(player->problem, "That day has not come: in UTC it is 2026-12-25");

    open_calendar(player);
    press(player, "dn");
    assert_contains(all_words_of(player), "Today's crypt");
    press(player, "\033e");
    session_enter_text(player->session, "shufflecrypt --day 2026-12-26", ++player->now);
    assert_contains(all_words_of(player), "That day has not come");
}

static void a_day_is_no_way_to_look_ahead_in_a_ranked_try(void **state)
{
    struct player *player = *state;
    struct unfinished run;

    player_sit(player, (struct opening){.day = TODAY});
    assert_string_equal(view_of(player)->tags, "Daily");
    pass_floors(player, 1);
    player_sit(player, (struct opening){.day = TODAY});
    assert_int_equal(view_of(player)->standing.floor, 2);
    player_sit(player, (struct opening){{.rules = 1}, .day = TODAY});
    assert_string_equal(panel_name_of(player), "give-up-rank");

    /* For an hour after midnight, the try is a past day's and still ranked. */
    player->env.store.fixed_time = daily_deadline(TODAY) - 1;
    player_sit(player, (struct opening){.day = TODAY});
    assert_string_equal(panel_name_of(player), "give-up-rank");
    press(player, "y");
    assert_string_equal(view_of(player)->tags, "Practice");
    assert_false(
        runs_find_at_stake(&player->env.store, MODE_CRYPT, seed_of_day(MODE_CRYPT, TODAY), &run));
}

static void the_daily_board_shows_what_it_ranks_by(void **state)
{
    struct player *player = *state;

    player_sit(player, daily);
    pass_floors(player, 2);
    play_to_death(player);
    press(player, "\033");
    open_from_menu(player, "Scores");
    choose(player, "Crypt · today's daily");

    const struct panel *board = view_of(player)->panel;

    assert_string_equal(board->columns[2].heading, "Floors");
    assert_string_equal(board->columns[3].heading, "Hurt");
    assert_string_equal(board->columns[4].heading, "Over par");
    assert_contains(all_words_of(player), "1|2026-12-25|2|3|0|");
}

static void assert_painted_rows_fit(struct player *player, size_t columns)
{
    const struct panel *panel = view_of(player)->panel;
    size_t painted = 0;

    for (const struct row *row = panel->rows; row < panel->rows + panel->row_count; row++) {
        if (row->kind == ROW_PAINTED) {
            assert_in_range(strlen(row->cells[0]), 1, columns);
            painted++;
        }
    }
    assert_true(painted > 1);
}

static void nothing_is_cut_off_in_a_narrow_window(void **state)
{
    struct player *player = *state;

    player_sit(player, daily);
    pass_floors(player, 6);
    for (uint32_t columns = 28; columns <= 66; columns++) {
        session_set_panel_width(player->session, columns);
        assert_painted_rows_fit(player, columns);
        press(player, "y");
        assert_painted_rows_fit(player, columns);
        press(player, "\033");
        choose(player, "Play on, unranked");
        press(player, "\033y");
        assert_painted_rows_fit(player, columns);
        press(player, "c");
    }
    session_set_panel_width(player->session, 28);
    press(player, "d");
    assert_contains(all_words_of(player), "Floor   6 \n");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        AT_NOON(a_passed_daily_ends_on_its_result_and_can_be_played_on),
        AT_NOON(a_second_try_is_as_long_and_says_what_it_is),
        AT_NOON(the_towers_daily_ends_on_its_result_and_its_boss_has_no_par),
        AT_NOON(the_menu_tells_how_both_dailies_stand),
        AT_NOON(a_streak_lasts_through_today_and_ends_at_a_gap),
        AT_NOON(a_past_day_is_practice_each_time_and_mends_no_streak),
        AT_NOON(no_route_leads_to_a_day_that_has_not_come),
        AT_NOON(a_day_is_no_way_to_look_ahead_in_a_ranked_try),
        AT_NOON(the_daily_board_shows_what_it_ranks_by),
        AT_NOON(nothing_is_cut_off_in_a_narrow_window),
    };

    return cmocka_run_group_tests(tests, NULL, NULL);
}
