/* Files that are lost, copied and synced, and what comes back from the recordings. */
#include <stdlib.h>
#include <string.h>

#include "store/index/asking.h"
#include "store/runs/register.h"
#include "store/scores/scores.h"

static struct score retire_after(struct run *run, uint32_t floors)
{
    pass_floors(run, floors);
    run_retire(run);

    const struct score score = run_score(run);

    close_well(run);
    return score;
}

/* The same player on another machine, after `cp -a`. */
static struct player copy_of(const struct player *player)
{
    struct player other = *player;

    shell(player, "cp -a \"$DATA\" \"$DATA.other\"");
    snprintf(other.store.data, PATH_BYTES, "%.900s.other", player->store.data);
    other.store.index[0] = '\0';
    return other;
}

static struct board chosen_board(struct player *player)
{
    struct index *index = open_index(player);
    const struct board board = *crypt_board(index, CATEGORY_CHOSEN, 0);

    index_close(index);
    return board;
}

static uint32_t number_resumed(struct player *player)
{
    struct run *run = resume(player);
    const uint32_t number = run_recording(run)->header.number;

    close_well(run);
    return number;
}

static void lost_scores_come_back_as_they_were(void **state)
{
    struct player *player = *state;
    const struct path path = scores_of(player);

    retire_after(start_crypt(player, 1), 1);
    player->store.fixed_time += 500;
    retire_after(start_crypt(player, 2), 2);

    char *before = file_read(&path, NULL);
    assert_int_equal(chosen_board(player).total, 2);
    shell(player, "cd \"$DATA\"; rm xlogfile profile; touch runs/*");
    assert_int_equal(chosen_board(player).total, 2);

    char *after = file_read(&path, NULL);
    assert_string_equal(after, before);
    free(before);
    free(after);
    shell(player, "dd if=/dev/zero of=\"$DATA/xlogfile\" bs=700 count=1 2>/dev/null");
    assert_int_equal(chosen_board(player).total, 2);
    assert_int_equal(count_scores(player), 2);
}

static void two_machines_that_begin_one_seed_in_one_second_keep_both_runs(void **state)
{
    struct player *player = *state;

    retire_after(start_crypt(player, 1), 1);
    assert_int_equal(chosen_board(player).total, 1);

    struct player other = copy_of(player);
    retire_after(start_crypt(player, SEED), 2);
    retire_after(start_crypt(&other, SEED), 3);
    shell(player, "cp -a \"$DATA.other/.\" \"$DATA\"; cp -a \"$DATA/.\" \"$DATA.other\"");
    assert_int_equal(chosen_board(player).total, 3);
    assert_int_equal(chosen_board(&other).total, 3);
    assert_int_equal(count_scores(player), 3);
}

static void a_retired_run_that_was_played_on_elsewhere_is_listed_and_then_scored_anew(void **state)
{
    struct player *player = *state;
    struct unfinished unfinished;

    close_well(start_crypt(player, SEED));

    struct player other = copy_of(player);
    retire_after(resume(player), 1);
    assert_int_equal(chosen_board(player).rows[0].floor, 2);

    struct run *run = resume(&other);
    pass_floors(run, 3);
    close_well(run);
    shell(player, "cp \"$DATA.other\"/runs/* \"$DATA/runs\"");
    assert_int_equal(chosen_board(player).rows[0].floor, 2);
    assert_int_equal(runs_list_unfinished(&player->store, 0, &unfinished, 1), 1);
    assert_int_equal(unfinished.standing.floor, 4);

    retire_after(resume(&other), 1);
    shell(player, "cp \"$DATA.other\"/runs/* \"$DATA/runs\"");
    assert_int_equal(chosen_board(player).total, 1);
    assert_int_equal(chosen_board(player).rows[0].floor, 5);
    assert_int_equal(runs_list_unfinished(&player->store, 0, &unfinished, 1), 0);
}

static void the_copy_that_got_further_counts_though_it_took_fewer_turns(void **state)
{
    struct player *player = *state;

    close_well(start_crypt(player, SEED));

    struct player other = copy_of(player);
    const struct score further = retire_after(resume(&other), 1);
    struct run *run = resume(player);

    while (run_score(run).turns <= further.turns)
        assert_int_equal(
            run_play(run, run_score(run).turns % 2 == 0 ? ACTION_UP : ACTION_DOWN, NULL),
            REFUSAL_NONE);
    assert_int_equal(retire_after(run, 0).floor, 1);
    assert_int_equal(chosen_board(player).rows[0].floor, 1);
    shell(player, "cp \"$DATA.other\"/runs/* \"$DATA/runs\"");
    assert_int_equal(chosen_board(player).total, 1);
    assert_int_equal(chosen_board(player).rows[0].floor, 2);
}

static void a_second_copy_of_a_recording_is_not_scored_again(void **state)
{
    struct player *player = *state;

    retire_after(start_crypt(player, SEED), 1);
    shell(player, "cd \"$DATA\"; rm xlogfile; cp runs/*.replay runs/conflicted-copy.replay");
    assert_int_equal(chosen_board(player).total, 1);
    assert_int_equal(count_scores(player), 1);
}

static void a_friends_recordings_bring_no_score_best_or_id(void **state)
{
    struct player *player = *state;
    const struct score mine = retire_after(start_crypt(player, 1), 1);
    struct player friend = copy_of(player);
    struct profile profile = {0};
    bool lacked = false;

    shell(&friend, "rm -r \"$DATA\"");
    retire_after(start_crypt(&friend, 2), 4);
    retire_after(start_crypt(&friend, 3), 4);
    shell(player, "cd \"$DATA\"; rm profile xlogfile; cp \"$DATA.other\"/runs/* runs\n"
                  "sed '$d' \"$DATA.other\"/runs/*-000003-* >runs/unscored.replay");
    runs_settle(&player->store);
    assert_int_equal(find_player_id(&player->store), mine.header.player_id);

    struct index *index = open_index(player);
    ASK(index, index_restore_profile(index, &profile, &lacked));
    assert_true(lacked);
    assert_int_equal(profile_get(&profile, BEST_CRYPT_FLOOR), 2);
    assert_int_equal(count_scores(player), 1);
    index_close(index);
}

static void after_a_lost_profile_the_id_and_the_count_go_on(void **state)
{
    struct player *player = *state;
    const struct score first = retire_after(start_crypt(player, 1), 1);

    close_well(start_crypt(player, 2));
    shell(player, "dd if=/dev/zero of=\"$DATA/profile\" bs=60 count=1 2>/dev/null");
    player->store.last_number = 0;

    const struct score third = retire_after(start_crypt(player, 3), 1);
    assert_int_equal(third.header.player_id, first.header.player_id);
    assert_int_equal(third.header.number, 3);
}

static void the_run_opened_last_resumes_whatever_the_times_say(void **state)
{
    struct player *player = *state;
    struct fault fault;

    close_well(start_crypt(player, 1));

    const struct path first = only_recording(player);
    close_well(start_crypt(player, 2));
    close_well(start_crypt(player, 3));
    shell(player, "cd \"$DATA\"/runs; f=$(echo 000002*); touch -t 203701010000 $f");
    assert_int_equal(number_resumed(player), 3);

    /* As from a machine whose clock is ahead. */
    shell(player, "cd \"$DATA\"/runs; f=$(echo 000002*); sed 's/opened /opened 9/' $f >x; mv x $f");
    assert_int_equal(number_resumed(player), 2);

    struct run *run =
        run_resume(&player->store, strrchr(first.text, '/') + 1, CLAIM_IF_FREE, &fault);
    run_make_latest(run);
    close_well(run);
    shell(player, "cp -r \"$DATA\" \"$DATA.new\"; rm -r \"$DATA\"; mv \"$DATA.new\" \"$DATA\"");
    assert_int_equal(number_resumed(player), 1);
}

/* Otherwise a sync would put a stale copy over one that has been played on. */
static void opening_the_latest_run_leaves_its_file_untouched(void **state)
{
    struct player *player = *state;

    close_well(start_crypt(player, SEED));
    shell(player, "cd \"$DATA\"; touch -t 200001010000 runs/*; touch -t 200101010000 later");

    struct run *run = resume(player);
    run_make_latest(run);
    close_well(run);
    shell(player, "cd \"$DATA\"; test -z \"$(find runs -type f -newer later)\"");
}

static enum origin try_daily(struct player *player)
{
    struct run *run =
        run_start(&player->store, (struct setup){0}, ORIGIN_DAILY, &(struct fault){0});
    const enum origin origin = run_recording(run)->header.origin;

    run_close(run, &(struct fault){0});
    return origin;
}

static void a_daily_is_spent_only_by_a_try_that_was_saved(void **state)
{
    struct player *player = *state;
    const struct store fresh = player->store;

    player->store.recording_bytes_max = 1;
    assert_int_equal(try_daily(player), ORIGIN_DAILY);
    assert_int_equal(try_daily(player), ORIGIN_CHOSEN);
    player->store = fresh;
    assert_int_equal(try_daily(player), ORIGIN_DAILY);
    player->store = fresh;
    shell(player, "rm \"$DATA/seeds\"");
    assert_int_equal(try_daily(player), ORIGIN_CHOSEN);
}

static void format_1_gains_its_new_version_only_with_a_new_kind_of_line(void **state)
{
    struct player *player = *state;

    close_well(start_crypt(player, SEED));
    shell(player, "cd \"$DATA\"/runs; f=$(ls); sed '1s/2/1/; /^time/d; /^nonce/d' $f >x; mv x $f");
    close_well(resume(player));
    shell(player, "head -1 \"$DATA\"/runs/* | grep -q 'recording 1$'");
    retire_after(resume(player), 1);
    shell(player, "head -1 \"$DATA\"/runs/* | grep -q 'recording 2$'; rm \"$DATA/xlogfile\"");
    assert_int_equal(chosen_board(player).rows[0].ended, NOON);
}

static uint32_t seed_found(struct player *player, struct run_filter filter)
{
    struct index *index = open_index(player);
    char name[RUN_NAME_BYTES];
    struct header header = {0};

    ASK(index, index_find_run(index, filter, name));
    index_close(index);
    if (name[0] != '\0')
        assert_true(recording_peek(path_of(player, name).text, &header, &(struct fault){0}));
    return header.setup.seed;
}

static void a_damaged_recording_is_found_so_that_its_fault_can_be_told(void **state)
{
    struct player *player = *state;

    retire_after(start_crypt(player, 1), 1);
    shell(player,
          "cd \"$DATA\"; sed 's/^hash/hush/' runs/*.replay >damaged; mv damaged runs/*.replay");
    assert_int_equal(seed_found(player, (struct run_filter){MODE_COUNT, 1, false}), 1);
    assert_int_equal(seed_found(player, (struct run_filter){MODE_COUNT, 0, true}), 1);
}

static void the_latest_run_has_a_move_and_any_can_be_found_by_number(void **state)
{
    struct player *player = *state;

    retire_after(start_crypt(player, 1), 1);

    struct player other = copy_of(player);
    for (uint32_t count = 0; count < sample_size(3, 250); count++)
        retire_after(start_crypt(player, 2), 0);
    assert_int_equal(seed_found(player, (struct run_filter){MODE_COUNT, 0, false}), 1);
    assert_int_equal(seed_found(player, (struct run_filter){MODE_TOWER, 0, false}), 0);
    assert_int_equal(seed_found(player, (struct run_filter){MODE_COUNT, 2, false}), 2);

    other.store.fixed_time++;

    struct run *run = start_crypt(&other, 3);
    play_wisely(run, 1);
    close_well(run);
    shell(player, "cp \"$DATA.other\"/runs/* \"$DATA/runs\"");
    assert_int_equal(seed_found(player, (struct run_filter){MODE_COUNT, 2, false}), 3);
    assert_int_equal(seed_found(player, (struct run_filter){MODE_COUNT, 0, false}), 3);
    assert_int_equal(seed_found(player, (struct run_filter){MODE_COUNT, 0, true}), 1);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        player_test(lost_scores_come_back_as_they_were),
        player_test(two_machines_that_begin_one_seed_in_one_second_keep_both_runs),
        player_test(a_retired_run_that_was_played_on_elsewhere_is_listed_and_then_scored_anew),
        player_test(the_copy_that_got_further_counts_though_it_took_fewer_turns),
        player_test(a_second_copy_of_a_recording_is_not_scored_again),
        player_test(a_friends_recordings_bring_no_score_best_or_id),
        player_test(after_a_lost_profile_the_id_and_the_count_go_on),
        player_test(the_run_opened_last_resumes_whatever_the_times_say),
        player_test(opening_the_latest_run_leaves_its_file_untouched),
        player_test(a_daily_is_spent_only_by_a_try_that_was_saved),
        player_test(format_1_gains_its_new_version_only_with_a_new_kind_of_line),
        player_test(a_damaged_recording_is_found_so_that_its_fault_can_be_told),
        player_test(the_latest_run_has_a_move_and_any_can_be_found_by_number),
    };

    return cmocka_run_group_tests(tests, NULL, NULL);
}
