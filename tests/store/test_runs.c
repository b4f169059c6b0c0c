#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "engine/seed.h"
#include "store/player.h"
#include "store/profile.h"
#include "support/process.h"
#include "support/scores.h"

static struct run *start(struct player *player, struct setup setup, enum origin origin, int64_t now)
{
    struct fault fault;

    player->store.fixed_time = now;

    struct run *run = run_start(&player->store, setup, origin, &fault);

    assert_non_null(run);
    return run;
}

static struct header header_of_new(struct player *player, uint32_t seed, enum origin origin,
                                   int64_t now)
{
    struct run *run =
        start(player, (struct setup){.rules = CRYPT_LATEST_RULES, .seed = seed}, origin, now);
    struct header header = run_recording(run)->header;

    close_well(run);
    return header;
}

static void folders_follow_xdg_unless_it_is_relative(void **state)
{
    (void)state;
    setenv("HOME", "/home/ada", 1);
    setenv("XDG_DATA_HOME", "/data", 1);
    setenv("XDG_CONFIG_HOME", "relative", 1);

    struct store store = store_at_home();
    assert_string_equal(store_scores(&store).text, "/data/shufflecrypt/xlogfile");
    assert_string_equal(store.config, "/home/ada/.config/shufflecrypt/config");

    unsetenv("XDG_DATA_HOME");
    store = store_at_home();
    assert_string_equal(store.data, "/home/ada/.local/share/shufflecrypt");

    unsetenv("HOME");
    store = store_at_home();
    assert_string_equal(store.data, "");
    assert_string_equal(store.config, "");
}

static void without_a_home_runs_play_and_count_up(void **state)
{
    struct player *player = *state;
    struct fault fault;

    player->store.data[0] = '\0';
    assert_null(runs_resume_latest(&player->store, MODE_COUNT).run);
    for (uint32_t number = 1; number <= 2; number++) {
        struct run *run = start_crypt(player, SEED);

        pass_floors(run, 1);
        assert_int_equal(run_recording(run)->header.number, number);
        assert_int_equal(run_saving(run), SAVING_BEHIND);
        assert_contains(run_fault(run)->reason, "HOME");
        assert_false(run_close(run, &fault));
    }
}

static void a_run_catches_up_once_its_folder_can_be_made(void **state)
{
    struct player *player = *state;
    struct path in_the_way = {0};

    memcpy(in_the_way.text, player->store.data, sizeof in_the_way.text - 1);
    file_write_text(&in_the_way, "");

    struct run *run = start_crypt(player, SEED);
    pass_floors(run, 2);
    assert_int_equal(run_saving(run), SAVING_BEHIND);
    assert_true(run_flush_is_due(run));

    unlink(in_the_way.text);
    play_wisely(run, 1);
    assert_int_equal(run_saving(run), SAVING_WELL);

    uint64_t hash = hash_of(run);
    close_well(run);
    run = resume(player);
    assert_int_equal(hash_of(run), hash);
    close_well(run);
}

static void the_run_played_last_resumes_within_its_mode(void **state)
{
    struct player *player = *state;
    struct unfinished list[4];

    close_well(start_crypt(player, 1));
    close_well(start_crypt(player, 2));
    assert_null(runs_resume_latest(&player->store, MODE_TOWER).run);
    close_well(start(player, (struct setup){.mode = MODE_TOWER, .rules = 1}, ORIGIN_RANDOM, NOON));

    struct run *run = resume(player);
    assert_int_equal(run_recording(run)->header.number, 3);
    close_well(run);

    run = runs_resume_latest(&player->store, MODE_CRYPT).run;
    assert_int_equal(run_recording(run)->header.setup.seed, 2);
    assert_int_equal(runs_list_unfinished(&player->store, 0, list, 4), 3);
    for (size_t at = 0; at < 3; at++)
        assert_int_equal(list[at].busy, list[at].header.number == 2);
    close_well(run);
}

static void a_flush_is_due_only_at_a_new_floor_or_the_end(void **state)
{
    struct run *run = start_crypt(*state, SEED);

    play_wisely(run, 2);
    assert_false(run_flush_is_due(run));
    pass_floors(run, 1);
    assert_true(run_flush_is_due(run));
    run_flush(run);
    assert_false(run_flush_is_due(run));
    run_retire(run);
    assert_true(run_flush_is_due(run));
    close_well(run);
}

static void dealing_ahead_changes_no_floor(void **state)
{
    struct run *plain = start_crypt(*state, SEED);
    struct run *ahead = start_crypt(*state, SEED);

    for (uint32_t floor = 1; floor <= 5; floor++) {
        run_deal_ahead(ahead);
        assert_int_equal(hash_of(ahead), hash_of(plain));
        pass_floors(plain, 1);
        pass_floors(ahead, 1);
    }
    close_well(plain);
    close_well(ahead);
}

static void a_second_copy_is_refused_and_can_take_over(void **state)
{
    struct player *player = *state;
    struct run *first = start_crypt(player, SEED);
    struct fault fault;

    play_wisely(first, 3);

    struct resumed resumed = runs_resume_latest(&player->store, MODE_COUNT);
    assert_null(resumed.run);
    assert_true(resumed.busy);
    assert_false(runs_delete(&player->store, resumed.name, &fault));
    assert_int_equal(fault.kind, FAULT_BUSY);

    struct run *second = run_resume(&player->store, resumed.name, CLAIM_TAKE_OVER, &fault);
    assert_int_equal(hash_of(second), hash_of(first));
    run_retire(first);
    assert_int_equal(run_saving(first), SAVING_TAKEN);
    close_well(first);
    assert_true(runs_resume_latest(&player->store, MODE_COUNT).busy);

    play_wisely(second, 1);
    close_well(second);
    second = resume(player);
    assert_int_equal(run_recording(second)->actions, 4);
    assert_int_equal(count_scores(player), 0);
    close_well(second);
}

static void no_move_goes_to_a_recording_that_was_replaced(void **state)
{
    struct player *player = *state;
    struct run *run = start_crypt(player, SEED);
    struct path path = path_of(player, run_name(run));

    play_wisely(run, 2);

    const uint64_t hash = hash_of(run);
    char *text = file_read(&path, NULL);
    assert_int_equal(unlink(path.text), 0);
    file_write_text(&path, text);
    free(text);

    run_play(run, wise_action(&run_recording(run)->game), NULL);
    assert_int_equal(run_saving(run), SAVING_TAKEN);
    close_well(run);
    run = resume(player);
    assert_int_equal(hash_of(run), hash);
    close_well(run);
}

static void a_damaged_run_is_named_left_alone_and_passed_over(void **state)
{
    struct player *player = *state;
    const char *text = "shufflecrypt recording 1\nmode swamp\n";
    struct path path = path_of(player, "999999-damaged.replay");
    struct unfinished list[4];
    struct fault fault;

    close_well(start_crypt(player, SEED));
    file_write_text(&path, text);
    touch_runs_folder(player);

    struct resumed resumed = runs_resume_latest(&player->store, MODE_COUNT);
    assert_contains(resumed.skipped.message, "999999-damaged.replay:2: damaged");
    assert_non_null(resumed.run);
    close_well(resumed.run);

    char *kept = file_read(&path, NULL);
    assert_string_equal(kept, text);
    free(kept);
    assert_int_equal(runs_list_unfinished(&player->store, 0, list, 4), 2);
    assert_true(runs_delete(&player->store, "999999-damaged.replay", &fault));
    assert_int_equal(runs_list_unfinished(&player->store, 0, list, 4), 1);
}

static void only_files_with_names_within_the_limit_are_runs(void **state)
{
    struct player *player = *state;
    struct unfinished list[4];

    close_well(start_crypt(player, SEED));
    for (int bytes = 95; bytes <= 96; bytes++) {
        struct text name = TEXT_OF_SIZE(128);

        text_add(&name, "%0*d.replay", bytes - (int)strlen(".replay"), 0);

        const struct path path = path_of(player, name.bytes);
        file_write_text(&path, "shufflecrypt recording 1\n");
    }
    assert_int_equal(mkfifo(path_of(player, "pipe.replay").text, 0600), 0);
    touch_runs_folder(player);
    assert_int_equal(runs_list_unfinished(&player->store, 0, list, 4), 2);
}

static void numbers_count_up_and_the_id_lasts(void **state)
{
    struct player *player = *state;
    struct header first = header_of_new(player, SEED, ORIGIN_CHOSEN, NOON);

    player->store.last_number = 0;

    struct header second = header_of_new(player, SEED, ORIGIN_CHOSEN, NOON);
    assert_int_equal(first.number, 1);
    assert_int_equal(second.number, 2);
    assert_int_not_equal(first.player_id, 0);
    assert_int_equal(second.player_id, first.player_id);
}

static void a_lost_profile_overwrites_no_run(void **state)
{
    struct player *player = *state;
    struct unfinished list[4];

    close_well(start_crypt(player, SEED));
    unlink(store_file(&player->store, "profile").text);
    player->store.last_number = 0;
    close_well(start_crypt(player, SEED));
    assert_int_equal(runs_list_unfinished(&player->store, 0, list, 4), 2);
}

static void the_first_try_at_the_daily_by_any_route_is_the_ranked_one(void **state)
{
    struct player *player = *state;
    const int64_t day = 86400;
    uint32_t today = seed_of_day(MODE_CRYPT, day_of(NOON));

    assert_int_equal(header_of_new(player, today, ORIGIN_CHOSEN, NOON).origin, ORIGIN_DAILY);
    assert_int_equal(header_of_new(player, 0, ORIGIN_DAILY, NOON).origin, ORIGIN_CHOSEN);
    assert_int_equal(header_of_new(player, 0, ORIGIN_DAILY, NOON).setup.seed, today);
    assert_int_equal(header_of_new(player, 0, ORIGIN_DAILY, NOON + day).origin, ORIGIN_DAILY);

    uint32_t later = seed_of_day(MODE_CRYPT, day_of(NOON + 2 * day));
    assert_int_equal(header_of_new(player, later, ORIGIN_CHOSEN, NOON).origin, ORIGIN_CHOSEN);
    assert_int_equal(header_of_new(player, 0, ORIGIN_DAILY, NOON + 2 * day).origin, ORIGIN_CHOSEN);
}

static void the_daily_is_scored_once_on_passing_its_last_floor(void **state)
{
    struct player *player = *state;
    struct run *run = start(player, (struct setup){0}, ORIGIN_DAILY, NOON);
    struct score score;

    pass_floors(run, 5);
    run_flush(run);
    assert_int_equal(count_scores(player), 0);
    pass_floors(run, 1);
    close_well(run);
    assert_int_equal(count_scores(player), 1);

    run = resume(player);
    pass_floors(run, 1);
    die(run);
    close_well(run);
    assert_null(runs_resume_latest(&player->store, MODE_COUNT).run);
    assert_int_equal(count_scores(player), 1);
    assert_int_equal(last_scores(scores_of(player).text, &score, 1), 1);
    assert_int_equal(score.result, RESULT_DAILY);
    assert_int_equal(score.passed, 6);
    assert_int_equal(score.feats[FEAT_UNHURT], 6);
    assert_int_equal(score.par_turns, score.turns);
}

static void assists_mark_a_run_for_good_and_undo_needs_its_assist(void **state)
{
    struct run *run = start_crypt(*state, SEED);

    play_wisely(run, 1);
    assert_false(run_undo(run));
    run_set_assists(run, (struct assists){.undo = true, .extra_hearts = 2});
    assert_true(run_undo(run));
    assert_false(run_undo(run));
    assert_int_equal(game_standing(&run_recording(run)->game).hp, 5);

    run_set_assists(run, (struct assists){0});
    close_well(run);
    run = resume(*state);

    struct score score = run_score(run);
    assert_int_equal(score.max_hp, 3);
    assert_int_equal(score_category(&score), CATEGORY_ASSISTED);
    close_well(run);
}

static void taking_over_a_replay_is_practice_from_that_step(void **state)
{
    struct player *player = *state;
    struct run *source = start_crypt(player, SEED);
    struct fault fault;

    run_set_assists(source, (struct assists){.extra_hearts = 1});
    pass_floors(source, 2);

    uint32_t step = history_length(run_recording(source)->history);
    uint64_t hash = hash_of(source);
    die(source);
    close_well(run_branch(&player->store, run_recording(source), step, &fault));
    close_well(source);

    struct run *practice = resume(player);
    assert_int_equal(hash_of(practice), hash);
    assert_int_equal(run_recording(practice)->header.origin, ORIGIN_PRACTICE);
    close_well(practice);
}

static void an_export_holds_no_control_character(void **state)
{
    struct player *player = *state;
    const char *name = "odd.replay";
    struct fault fault;
    struct path path = path_of(player, name);
    FILE *out = tmpfile();
    file_write_text(&path, "up\r\n\033]0;title\n");
    assert_true(runs_export(&player->store, name, out, &fault));
    rewind(out);

    char *exported = stream_read(out, NULL);
    assert_string_equal(exported, "up\n?]0;title\n");
    free(exported);
}

static void two_copies_add_to_one_profile(void **state)
{
    struct player *player = *state;
    struct profile one = {0};
    struct profile other = {0};
    struct profile later = {0};
    struct fault fault;

    assert_true(profile_raise(&one, "best", 7));
    assert_false(profile_raise(&one, "best", 7));
    profile_raise(&other, "best", 4);
    profile_raise(&other, "relic.last-ember", 1);
    assert_true(profile_save(&one, &player->store, &fault));
    close_well(start_crypt(player, SEED));
    assert_true(profile_save(&other, &player->store, &fault));

    assert_true(profile_load(&later, &player->store, &fault));
    assert_int_equal(profile_get(&later, "best"), 7);
    assert_int_equal(profile_get(&later, "relic.last-ember"), 1);
    assert_int_equal(profile_get(&later, "runs"), 1);
    assert_int_equal(profile_get(&later, "never"), 0);
}

static void the_profile_and_seeds_read_as_people_save_them(void **state)
{
    struct player *player = *state;
    struct path path = data_file_of(player, "profile");
    struct path seeds = data_file_of(player, "seeds");
    struct text line = TEXT_OF_SIZE(64);

    file_write_text(&path, "\xEF\xBB\xBF\r\n?? ??\r\n  RUNS \t 41 \r\n");
    text_add(&line, "tow Crypt %06x \r\n", (unsigned)seed_of_day(MODE_CRYPT, day_of(NOON)));
    file_write_text(&seeds, line.bytes);

    struct header header = header_of_new(player, 0, ORIGIN_DAILY, NOON);
    assert_int_equal(header.number, 42);
    assert_int_equal(header.origin, ORIGIN_CHOSEN);
}

/* A folder in the file's place stops root too. */
static void a_run_is_saved_though_the_profile_or_seeds_cannot_be(void **state)
{
    struct player *player = *state;

    for (const char *const *name = LIST("profile", "seeds"); *name != NULL; name++) {
        struct profile profile = {0};
        struct fault fault;

        player_start_afresh(player);

        struct path path = data_file_of(player, *name);
        assert_int_equal(mkdir(player->store.data, 0700), 0);
        assert_int_equal(mkdir(path.text, 0700), 0);
        assert_true(profile_load(&profile, &player->store, &fault) == (**name != 'p'));

        struct run *run = start_crypt(player, SEED);
        play_wisely(run, 2);
        run_flush(run);
        assert_int_equal(run_saving(run), SAVING_WELL);

        assert_int_equal(rmdir(path.text), 0);
        close_well(run);
        assert_true(profile_load(&profile, &player->store, &fault));
        assert_int_equal(profile_get(&profile, "runs"), 1);
        path = data_file_of(player, "seeds");

        char *seeds = file_read(&path, NULL);
        assert_string_equal(seeds, "crypt 2BE569\n");
        free(seeds);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(folders_follow_xdg_unless_it_is_relative),
        player_test(without_a_home_runs_play_and_count_up),
        player_test(a_run_catches_up_once_its_folder_can_be_made),
        player_test(the_run_played_last_resumes_within_its_mode),
        player_test(a_flush_is_due_only_at_a_new_floor_or_the_end),
        player_test(dealing_ahead_changes_no_floor),
        player_test(a_second_copy_is_refused_and_can_take_over),
        player_test(no_move_goes_to_a_recording_that_was_replaced),
        player_test(a_damaged_run_is_named_left_alone_and_passed_over),
        player_test(only_files_with_names_within_the_limit_are_runs),
        player_test(numbers_count_up_and_the_id_lasts),
        player_test(a_lost_profile_overwrites_no_run),
        player_test(the_first_try_at_the_daily_by_any_route_is_the_ranked_one),
        player_test(the_daily_is_scored_once_on_passing_its_last_floor),
        player_test(assists_mark_a_run_for_good_and_undo_needs_its_assist),
        player_test(taking_over_a_replay_is_practice_from_that_step),
        player_test(an_export_holds_no_control_character),
        player_test(two_copies_add_to_one_profile),
        player_test(the_profile_and_seeds_read_as_people_save_them),
        player_test(a_run_is_saved_though_the_profile_or_seeds_cannot_be),
    };

    return cmocka_run_group_tests(tests, NULL, NULL);
}
