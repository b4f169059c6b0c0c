/* Finding a run again: the daily, and the lists of unfinished and past runs. */
#include <string.h>
#include <time.h>

#include "app/player.h"
#include "engine/seed.h"
#include "store/runs/runs.h"

static void start_runs(struct player *player, uint32_t count, bool retired)
{
    struct fault fault;

    for (uint32_t seed = 1; seed <= count; seed++) {
        struct run *run = run_start(&player->env.store, (struct setup){.rules = 1, .seed = seed},
                                    ORIGIN_CHOSEN, &fault);

        if (retired) {
            run_retire(run);
            run_flush(run);
        }
        assert_true(run_close(run, &fault));
    }
}

static void only_the_first_try_at_the_daily_is_the_daily(void **state)
{
    struct player *player = *state;

    player_sit(player, (struct opening){.daily = true});
    assert_string_equal(view_of(player)->tags, "Daily");
    assert_int_equal(view_of(player)->game->setup.seed,
                     seed_of_day(MODE_CRYPT, day_of(time(NULL))));
    pass_floors(player, 5);
    player_sit(player, (struct opening){.daily = true});
    assert_int_equal(view_of(player)->standing.floor, 6);
    pass_floors(player, 1);
    choose(player, "Play on, unranked");
    assert_contains(messages_of(player), "The daily is complete");
    let_pass(player, 1);
    assert_int_equal(scores_written(player), 1);
    open_from_menu(player, "Retire this run");
    assert_contains(all_words_of(player), "scored already");
    press(player, "y");
    let_pass(player, 1);
    assert_contains(all_words_of(player), "Rank 1 of 1 for the daily");
    assert_int_equal(scores_written(player), 1);
    press(player, "\033y");
    choose(player, "Today's crypt");
    choose(player, "Try it again");
    assert_string_equal(view_of(player)->tags, "");
    assert_contains(messages_of(player), "only your first try counts");
}

static void a_scored_daily_is_not_offered_for_deletion_while_in_play(void **state)
{
    struct player *player = *state;

    player_sit(player, (struct opening){.daily = true});
    pass_floors(player, 6);
    choose(player, "Play on, unranked");
    open_from_menu(player, "Past runs");
    choose(player, "passed the daily");
    assert_contains(all_words_of(player), "Watch the replay");
    assert_int_equal(view_of(player)->panel->row_count, 4);
}

static void an_unfinished_run_can_be_resumed_retired_or_deleted(void **state)
{
    struct player *player = *state;

    for (uint32_t seed = 0xA; seed <= 0xD; seed++)
        player_sit_on(player, MODE_CRYPT, seed);
    open_from_menu(player, "Unfinished runs");
    choose(player, "00000A");
    choose(player, "Delete");
    press(player, "y");
    assert_string_equal(panel_name_of(player), "unfinished");
    assert_null(strstr(all_words_of(player), "00000A"));
    choose(player, "00000B");
    choose(player, "Retire, and score it");
    press(player, "y");
    assert_contains(all_words_of(player), "Retired\n");
    open_from_menu(player, "Unfinished runs");
    assert_null(strstr(all_words_of(player), "00000B"));
    choose(player, "00000C");
    choose(player, "Resume");
    assert_null(view_of(player)->panel);
    assert_string_equal(view_of(player)->seed, "00000C");
    assert_int_equal(scores_written(player), 1);
}

static void the_oldest_run_of_a_long_list_can_be_reached(void **state)
{
    static const char *const lists[] = {"Unfinished runs", "Past runs"};
    struct player *player = *state;

    for (size_t retired = 0; retired < 2; retired++) {
        start_runs(player, 102, retired);
        player_sit(player, (struct opening){0});
        open_from_menu(player, lists[retired]);
        assert_null(strstr(all_words_of(player), "000002"));
        choose(player, "Older");
        assert_null(strstr(all_words_of(player), "000003"));
        assert_null(strstr(all_words_of(player), "Older"));
        choose(player, "000001");
        assert_contains(all_words_of(player), "Crypt 000001");
        press(player, "\033");
        choose(player, "Newer");
        assert_contains(all_words_of(player), "000066");
        player_leave(player);
    }
}

static void todays_try_is_found_behind_many_later_runs(void **state)
{
    struct player *player = *state;

    player_sit(player, (struct opening){.daily = true});
    player_leave(player);
    start_runs(player, 40, false);
    player_sit(player, (struct opening){.daily = true});
    assert_string_equal(view_of(player)->run, "Run 1");
}

static void past_runs_that_cannot_be_read_are_not_called_none(void **state)
{
    struct player *player = *state;
    const struct path scores = path_in(&player->home, "data/xlogfile");

    player_sit_on(player, MODE_CRYPT, USUAL_SEED);
    assert_string_equal(scores.text, store_scores(&player->env.store).text);
    file_write(&scores, "\0", 1);
    open_from_menu(player, "Past runs");
    assert_contains(all_words_of(player), "binary data");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        PLAYER_TEST(only_the_first_try_at_the_daily_is_the_daily),
        PLAYER_TEST(a_scored_daily_is_not_offered_for_deletion_while_in_play),
        PLAYER_TEST(an_unfinished_run_can_be_resumed_retired_or_deleted),
        PLAYER_TEST(the_oldest_run_of_a_long_list_can_be_reached),
        PLAYER_TEST(todays_try_is_found_behind_many_later_runs),
        PLAYER_TEST(past_runs_that_cannot_be_read_are_not_called_none),
    };

    return cmocka_run_group_tests(tests, NULL, NULL);
}
