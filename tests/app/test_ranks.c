/* What costs a run its rank, and what must not. */
#include <unistd.h>

#include "app/player.h"
#include "engine/seed.h"
#include "store/runs/runs.h"

static const struct opening daily = {.daily = true};

static struct unfinished run_numbered(struct player *player, uint32_t number)
{
    struct unfinished list[4];
    const size_t count = runs_list_unfinished(&player->env.store, 0, list, 4);

    for (size_t at = 0; at < count; at++)
        if (list[at].header.number == number)
            return list[at];
    fail_msg("run %u is not unfinished", number);
    return list[0];
}

static void open_earlier_run(struct player *player)
{
    open_from_menu(player, "Unfinished runs");
    session_click(player->session, (struct click){.kind = CLICK_ROW, .row = 1}, ++player->now);
    assert_string_equal(view_of(player)->panel->title, "Run 1");
}

static void a_second_try_at_an_unfinished_daily_asks_and_then_costs_its_rank(void **state)
{
    struct player *player = *state;
    const uint32_t seed = seed_of_day(MODE_CRYPT, day_of(NOON));

    player_sit(player, daily);
    player_sit(player, (struct opening){.daily = true, .fresh = true});
    assert_contains(all_words_of(player), "Your daily on this seed is unfinished");
    press(player, "n");
    assert_true(session_is_over(player->session));
    assert_int_equal(run_numbered(player, 1).header.origin, ORIGIN_DAILY);

    player_sit(player, (struct opening){{.rules = 1, .seed = seed}, .has_seed = true});
    press(player, "y");
    assert_string_equal(view_of(player)->run, "Run 2");
    assert_int_equal(run_numbered(player, 1).header.origin, ORIGIN_CHOSEN);
    open_earlier_run(player);
    choose(player, "Resume");
    pass_floors(player, 1);
    retire(player);
    assert_contains(all_words_of(player), "Rank 1 of 1 for chosen seeds");
}

static void a_replay_of_an_unfinished_random_run_asks_too(void **state)
{
    struct player *player = *state;

    player_sit(player, (struct opening){0});
    pass_floors(player, 1);

    const struct store_path path =
        store_recording(&player->env.store, run_numbered(player, 1).name);

    player_sit(player, (struct opening){.replay = path.text});
    assert_null(view_of(player)->replay);
    press(player, "\033");
    assert_int_equal(run_numbered(player, 1).header.origin, ORIGIN_RANDOM);
    player_sit(player, (struct opening){.replay = path.text});
    press(player, "y");
    assert_non_null(view_of(player)->replay);
    assert_int_equal(run_numbered(player, 1).header.origin, ORIGIN_CHOSEN);
}

static void note_id(void *id, const struct puzzle *puzzle)
{
    *(struct puzzle_id *)id = puzzle->id;
}

static void a_puzzle_from_the_seed_of_an_unfinished_daily_asks_too(void **state)
{
    struct player *player = *state;
    struct scratch *scratch = scratch_new(SCRATCH_DEFAULT_SLOTS);
    struct opening puzzle = {0};

    for (int64_t now = NOON; puzzle.puzzle.rules == 0; now += DAY_SECONDS) {
        player->env.store.fixed_time = now;
        puzzles_of_seed(MODE_CRYPT, 1, seed_of_day(MODE_CRYPT, day_of(now)), scratch, note_id,
                        &puzzle.puzzle);
    }
    scratch_free(scratch);
    player_sit(player, daily);
    player_sit(player, puzzle);
    assert_null(view_of(player)->challenge);
    press(player, "n");
    assert_string_equal(panel_name_of(player), "puzzles");
    assert_int_equal(run_numbered(player, 1).header.origin, ORIGIN_DAILY);
    player_sit(player, puzzle);
    press(player, "y");
    assert_non_null(view_of(player)->challenge);
    assert_int_equal(run_numbered(player, 1).header.origin, ORIGIN_CHOSEN);
}

static void typing_the_seed_of_the_run_in_play_asks_but_a_finished_seed_never_does(void **state)
{
    struct player *player = *state;
    struct text seed = TEXT_OF_SIZE(8);

    player_sit(player, (struct opening){0});
    text_add(&seed, "%s", view_of(player)->seed);
    open_from_menu(player, "Enter a seed");
    session_enter_text(player->session, seed.bytes, ++player->now);
    press(player, "c");
    assert_string_equal(panel_name_of(player), "give-up-rank");

    player_sit(player, (struct opening){0});
    retire(player);
    give(player, COMMAND_RETRY);
    assert_string_equal(panel_name_of(player), "");
    assert_string_equal(view_of(player)->run, "Run 2");
}

static void a_daily_may_end_in_the_hour_after_midnight_under_its_own_day(void **state)
{
    struct player *player = *state;

    player_sit(player, daily);
    pass_floors(player, 1);
    player->env.store.fixed_time = daily_deadline(day_of(NOON)) - 1;
    retire(player);
    assert_contains(all_words_of(player), "Rank 1 of 1 for the daily");
    open_from_menu(player, "Scores");
    choose(player, "Crypt · yesterday's daily");
    assert_contains(all_words_of(player), "2026-12-25");
}

static void a_later_daily_is_a_chosen_run_and_says_so(void **state)
{
    struct player *player = *state;

    player_sit(player, daily);
    player->env.store.fixed_time = daily_deadline(day_of(NOON));
    player_sit(player, (struct opening){0});
    assert_contains(messages_of(player), "day is over");
    pass_floors(player, 1);
    retire(player);
    assert_contains(all_words_of(player), "for chosen seeds");
}

static void assists_join_a_run_under_way_only_when_the_player_agrees(void **state)
{
    struct player *player = *state;

    player_sit(player, (struct opening){0});
    pass_floors(player, 1);
    player_configure(player, "gentle = on\n");
    player_sit(player, (struct opening){0});
    assert_contains(messages_of(player), "the menu can add them");
    open_from_menu(player, "Settings");
    press(player, "\033");
    assert_string_equal(panel_name_of(player), "menu");
    choose(player, "Add assists to this run");
    press(player, "n");
    assert_false(run_numbered(player, 1).assisted);
    choose(player, "Add assists to this run");
    press(player, "y");
    assert_true(run_numbered(player, 1).assisted);
}

static void retiring_a_run_while_assists_are_on_for_another_keeps_its_rank(void **state)
{
    struct player *player = *state;

    player_sit(player, (struct opening){0});
    pass_floors(player, 1);
    player_configure(player, "hints = on\n");
    player_sit(player, (struct opening){.fresh = true});
    assert_true(run_numbered(player, 2).assisted);
    open_earlier_run(player);
    choose(player, "Retire, and score it");
    press(player, "y");
    let_pass(player, 1000);
    assert_contains(all_words_of(player), "for random seeds");
}

static void a_run_with_no_move_is_listed_but_not_ranked(void **state)
{
    struct player *player = *state;

    player_configure(player, "unlock_all = on\n");
    player_sit(player, (struct opening){{.mode = MODE_TOWER, .rung = 5}, .fresh = true});
    retire(player);
    assert_contains(all_words_of(player), "A run with no move is not ranked");
    open_from_menu(player, "Scores");
    assert_contains(all_words_of(player), "Tower · random seeds|0");
    press(player, "\033");
    choose(player, "Past runs");
    assert_contains(all_words_of(player), "retired");
}

static void a_run_has_no_rank_until_it_is_scored(void **state)
{
    struct player *player = *state;
    const struct path in_the_way = path_in(&player->home, "data");

    file_write_text(&in_the_way, "");
    player_sit_on(player, MODE_CRYPT, USUAL_SEED);
    play_to_death(player);
    let_pass(player, 1000);
    assert_contains(all_words_of(player), "No rank until the run is saved");
    assert_int_equal(unlink(in_the_way.text), 0);
    let_pass(player, 5000);
    assert_contains(all_words_of(player), "Rank 1 of 1");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        AT_NOON(a_second_try_at_an_unfinished_daily_asks_and_then_costs_its_rank),
        AT_NOON(a_replay_of_an_unfinished_random_run_asks_too),
        AT_NOON(a_puzzle_from_the_seed_of_an_unfinished_daily_asks_too),
        AT_NOON(typing_the_seed_of_the_run_in_play_asks_but_a_finished_seed_never_does),
        AT_NOON(a_daily_may_end_in_the_hour_after_midnight_under_its_own_day),
        AT_NOON(a_later_daily_is_a_chosen_run_and_says_so),
        AT_NOON(assists_join_a_run_under_way_only_when_the_player_agrees),
        AT_NOON(retiring_a_run_while_assists_are_on_for_another_keeps_its_rank),
        AT_NOON(a_run_with_no_move_is_listed_but_not_ranked),
        AT_NOON(a_run_has_no_rank_until_it_is_scored),
    };

    return cmocka_run_group_tests(tests, NULL, NULL);
}
