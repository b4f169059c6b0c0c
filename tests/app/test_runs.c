/* Runs from start to end: saving, scoring, the way out and replays. */
#include <dirent.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "app/panels/screen.h"
#include "app/player.h"
#include "store/runs/runs.h"
#include "store/scores/scores.h"

static struct store_path latest_recording(struct player *player)
{
    struct dirent **files = NULL;
    const int count = scandir(store_file(&player->env.store, "runs").text, &files, NULL, alphasort);
    const struct store_path path = store_recording(&player->env.store, files[count - 1]->d_name);

    for (int at = 0; at < count; at++)
        free(files[at]);
    free(files);
    return path;
}

static uint64_t hash_of(struct player *player)
{
    return game_hash(view_of(player)->game);
}

static void a_move_is_in_the_file_before_it_can_be_drawn(void **state)
{
    struct player *player = *state;
    struct fault fault;

    player_sit_on(player, MODE_CRYPT, USUAL_SEED);
    give(player, COMMAND_RIGHT);

    struct recording *recording =
        recording_load(latest_recording(player).text, TRUST_DEALS, &fault);

    assert_int_equal(game_hash(&recording->game), hash_of(player));
    recording_free(recording);
}

static void the_latest_run_resumes_within_its_mode(void **state)
{
    struct player *player = *state;

    player_sit_on(player, MODE_CRYPT, USUAL_SEED);
    pass_floors(player, 2);

    const uint64_t crypt = hash_of(player);

    player_sit(player, (struct opening){0});
    assert_int_equal(hash_of(player), crypt);
    assert_string_equal(messages_of(player), "Run 1 resumed");
    player_sit(player, (struct opening){.setup.mode = MODE_TOWER, .has_mode = true});
    assert_string_equal(view_of(player)->run, "Run 2");
    player_sit(player, (struct opening){.setup.mode = MODE_CRYPT, .has_mode = true});
    assert_int_equal(hash_of(player), crypt);
    player_sit(player, (struct opening){.fresh = true});
    assert_string_equal(view_of(player)->run, "Run 3");
}

static void a_run_taken_up_from_the_menu_is_the_next_to_resume(void **state)
{
    struct player *player = *state;

    player_sit_on(player, MODE_CRYPT, USUAL_SEED);
    press(player, "s");
    player_sit_on(player, MODE_TOWER, 1);
    press(player, "w");
    assert_int_equal(view_of(player)->standing.turn, 1);
    open_from_menu(player, "Unfinished runs");
    choose(player, "2BE569");
    choose(player, "Resume");
    player_sit(player, (struct opening){0});
    assert_string_equal(view_of(player)->run, "Run 1");
}

static void a_death_is_explained_ranked_and_scored_once(void **state)
{
    struct player *player = *state;

    player_sit_on(player, MODE_CRYPT, USUAL_SEED);
    pass_floors(player, 1);
    play_to_death(player);
    assert_int_equal(scores_written(player), 0);
    let_pass(player, 1);
    assert_contains(all_words_of(player),
                    "RUN ENDED\nPress R or tap NEW RUN\nClawed by a wraith\n");
    assert_contains(all_words_of(player), "Clawed by a wraith\nFloor 2 · Gold ");
    assert_contains(all_words_of(player), "Rank 1 of 1 for chosen seeds\n1 in par · 1 unhurt");
    press(player, "wasd");
    let_pass(player, 1);
    assert_int_equal(session_deadline(player->session), NO_DEADLINE);
    player_leave(player);
    assert_contains(player->parting, "on par\nshufflecrypt --seed 2BE569 --rules 2\n");
    player_sit(player, (struct opening){0});
    assert_string_equal(view_of(player)->run, "Run 2");
    assert_int_equal(scores_written(player), 1);
}

static void r_rerolls_t_retries_and_m_changes_mode(void **state)
{
    struct player *player = *state;

    player_sit_on(player, MODE_CRYPT, USUAL_SEED);
    play_to_death(player);
    give(player, COMMAND_RETRY);
    assert_int_equal(scores_written(player), 1);
    assert_string_equal(view_of(player)->seed, "2BE569");
    play_to_death(player);
    press(player, "r");
    assert_string_equal(view_of(player)->run, "Run 3");
    assert_string_not_equal(view_of(player)->seed, "2BE569");
    assert_string_equal(messages_of(player), "The crypt rearranged itself");
    player_leave(player);
    assert_contains(player->parting, "--seed 2BE569");
    player_sit_on(player, MODE_CRYPT, USUAL_SEED);
    play_to_death(player);
    press(player, "m");
    assert_int_equal(view_of(player)->game->setup.mode, MODE_TOWER);
}

static void the_way_out_is_played_and_can_be_taken_over(void **state)
{
    struct player *player = *state;

    for (enum mode mode = 0; mode < MODE_COUNT; mode++) {
        player_sit_on(player, mode, USUAL_SEED);
        play_to_death(player);
        press(player, "v");
        assert_contains(view_of(player)->replay->title, "The way out");

        const uint64_t fork = hash_of(player);

        assert_true(tile_set_count(&view_of(player)->replay->path) > 0);
        const uint32_t hp = view_of(player)->standing.hp;

        press(player, " ");
        assert_string_equal(view_of(player)->buttons[2].label, "Pause");
        let_pass(player, 600000);
        assert_string_equal(view_of(player)->buttons[2].label, "Play");
        assert_string_equal(view_of(player)->replay->state, "End");
        assert_true(view_of(player)->standing.hp >= hp);
        press(player, "\033");
        assert_non_null(view_of(player)->ending);
        press(player, "vt");
        assert_int_equal(hash_of(player), fork);
        assert_string_equal(view_of(player)->tags, "Practice");
        play_to_death(player);
        assert_contains(all_words_of(player), "Practice is not ranked");
    }
}

static void line_by_line_the_way_out_is_spelled_out_and_the_rank_comes_at_once(void **state)
{
    struct player *player = *state;

    player_configure(player, "plain = on\n");
    player_sit_on(player, MODE_CRYPT, USUAL_SEED);
    play_to_death(player);
    assert_contains(all_words_of(player), "Rank 1 of 1");
    give(player, COMMAND_WAY_OUT);
    assert_contains(view_of(player)->replay->state, "Paused, next: ");
    assert_contains(view_of(player)->caption, "The line: ");
}

static void undoing_a_death_goes_on_as_practice(void **state)
{
    struct player *player = *state;

    player_configure(player, "undo = on\n");
    player_sit_on(player, MODE_CRYPT, USUAL_SEED);
    play_to_death(player);

    const uint32_t turn = view_of(player)->standing.turn;

    let_pass(player, 1);
    assert_contains(all_words_of(player), "for assisted runs");
    press(player, "u");
    assert_int_equal(view_of(player)->standing.turn, turn - 1);
    assert_string_equal(view_of(player)->tags, "Practice · Assisted");
    open_from_menu(player, "Retire this run");
    assert_contains(all_words_of(player), "Practice is not ranked");
}

static void an_ending_says_why_it_has_no_undo_or_way_out(void **state)
{
    struct player *player = *state;

    player_sit_on(player, MODE_CRYPT, USUAL_SEED);
    play_to_death(player);
    press(player, "u");
    assert_contains(all_words_of(player), "Undo is an assist, and was off");
    press(player, "r");
    open_from_menu(player, "Retire this run");
    assert_contains(all_words_of(player), "A run with no move is not ranked");
    press(player, "yu");
    assert_contains(all_words_of(player), "Only a death can be undone");
    press(player, "v");
    assert_contains(all_words_of(player), "Only a death has a way out");
}

static void a_replay_plays_pauses_steps_and_jumps(void **state)
{
    struct player *player = *state;

    player_sit_on(player, MODE_CRYPT, USUAL_SEED);

    const uint64_t opening = hash_of(player);

    pass_floors(player, 2);
    play_to_death(player);

    const uint64_t end = hash_of(player);
    const struct store_path path = latest_recording(player);

    player_sit(player, (struct opening){.replay = path.text});
    assert_int_equal(hash_of(player), opening);
    press(player, " ");

    const uint32_t paused_at = view_of(player)->replay->position;

    assert_true(paused_at > 0);
    press(player, "dda");
    assert_int_equal(view_of(player)->standing.turn, paused_at + 1);
    press(player, "ss");
    assert_int_equal(view_of(player)->standing.floor, 3);
    press(player, "www");
    assert_int_equal(hash_of(player), opening);
    press(player, "-++ ");
    assert_string_equal(view_of(player)->replay->state, "Playing ×2");
    let_pass(player, 600000);
    assert_int_equal(hash_of(player), end);
    assert_contains(messages_of(player), "The run ended here: clawed by a wraith");
    assert_int_equal(session_deadline(player->session), NO_DEADLINE);
    press(player, "t");
    assert_int_equal(view_of(player)->standing.status, STATUS_PLAYING);
    assert_string_equal(view_of(player)->tags, "Practice");
    player_sit(player, (struct opening){.replay = path.text});
    press(player, "\033");
    assert_true(session_is_over(player->session));
}

static void a_replay_has_its_own_help_and_the_way_out_of_its_death(void **state)
{
    struct player *player = *state;

    for (enum mode mode = 0; mode < MODE_COUNT; mode++) {
        player_sit_on(player, mode, USUAL_SEED);
        play_to_death(player);

        const uint64_t end = hash_of(player);
        const struct store_path path = latest_recording(player);

        player_sit(player, (struct opening){.replay = path.text});
        press(player, "?");
        assert_contains(all_words_of(player), "One turn back");
        assert_contains(all_words_of(player), "V|See the way out");
        assert_null(strstr(all_words_of(player), "Move "));
        press(player, "\033");
        let_pass(player, 600000);
        assert_contains(view_of(player)->hints[0].keys, "V the way out");
        press(player, "v");
        assert_contains(view_of(player)->replay->title, "The way out");
        press(player, "v\033");
        assert_string_equal(view_of(player)->replay->title, "Replay by ada");
        assert_int_equal(hash_of(player), end);
        press(player, "vt");
        assert_null(view_of(player)->replay);
        assert_string_equal(view_of(player)->tags, "Practice");
    }
}

static void a_replay_that_cannot_be_read_is_named(void **state)
{
    struct player *player = *state;
    const struct path path = path_in(&player->home, "missing.replay");

    player_sit(player, (struct opening){.replay = path.text});
    assert_null(player->session);
    assert_contains(player->problem, "missing.replay");
}

static void a_damaged_run_is_named_and_the_game_starts(void **state)
{
    struct player *player = *state;

    player_sit_on(player, MODE_CRYPT, USUAL_SEED);
    player_leave(player);

    FILE *file = fopen(latest_recording(player).text, "a");

    fputs("sideways\nup\n", file);
    fclose(file);
    player_sit(player, (struct opening){0});
    assert_string_equal(view_of(player)->run, "Run 2");
    assert_contains(messages_of(player), "Left untouched: 000001-crypt-2BE569-");
    open_from_menu(player, "Unfinished runs");
    choose(player, "unreadable");
    assert_contains(all_words_of(player), "000001-crypt-2BE569-");
}

static void a_run_that_cannot_be_saved_plays_on_and_catches_up(void **state)
{
    struct player *player = *state;
    const struct path in_the_way = path_in(&player->home, "data");

    file_write_text(&in_the_way, "a file where the folder should be");
    player_sit_on(player, MODE_CRYPT, USUAL_SEED);
    pass_floors(player, 1);
    assert_contains(view_of(player)->trouble, "Not saving: ");
    press(player, "q");
    assert_contains(all_words_of(player), "may be lost");
    press(player, "n");

    const uint64_t hash = hash_of(player);

    assert_int_equal(unlink(in_the_way.text), 0);
    let_pass(player, 5000);
    assert_null(view_of(player)->trouble);
    assert_contains(messages_of(player), "nothing was lost");
    assert_int_equal(session_deadline(player->session), NO_DEADLINE);
    player_sit(player, (struct opening){0});
    assert_int_equal(hash_of(player), hash);
}

static void runs_left_while_saving_fails_are_saved_and_scored_later(void **state)
{
    struct player *player = *state;
    const struct path in_the_way = path_in(&player->home, "data");

    file_write_text(&in_the_way, "a file where the folder should be");
    player_sit_on(player, MODE_CRYPT, USUAL_SEED);
    play_to_death(player);
    press(player, "td");
    press(player, "ny");
    assert_int_equal(unlink(in_the_way.text), 0);
    let_pass(player, 5000);
    assert_int_equal(scores_written(player), 1);
    assert_int_equal(session_deadline(player->session), NO_DEADLINE);
    open_from_menu(player, "Unfinished runs");
    choose(player, "2BE569");
    choose(player, "Resume");
    assert_int_equal(view_of(player)->standing.turn, 1);
    player_leave(player);
    assert_string_equal(player->problem, "");
}

static void with_no_home_it_says_so_and_never_wakes_to_retry(void **state)
{
    struct player *player = *state;

    player->env.store = (struct store){0};
    player_sit_on(player, MODE_CRYPT, USUAL_SEED);
    play_to_death(player);
    press(player, "r");
    let_pass(player, 1);
    assert_string_equal(view_of(player)->run, "Run 2");
    assert_contains(view_of(player)->trouble, "HOME");
    assert_int_equal(session_deadline(player->session), NO_DEADLINE);
    open_from_menu(player, "Settings");
    choose(player, "Theme");
    assert_contains(all_words_of(player), "not saved");
    player_leave(player);
    assert_contains(player->problem, "the run was not saved");
}

static const char *refuse_every_run(struct environment *env, const struct screen **remedy)
{
    (void)env, (void)remedy;
    return "No room is left";
}

static void an_environment_that_refuses_a_run_still_offers_the_menu(void **state)
{
    struct player *player = *state;

    player->env.refuse_run = refuse_every_run;
    player_sit(player, (struct opening){0});
    assert_null(view_of(player)->game);
    assert_contains(all_words_of(player), "No room is left");
    choose(player, "Help");
    press(player, "\033\033");
    assert_true(session_is_over(player->session));
}

static void an_ending_says_why_a_key_was_refused_and_why_it_has_no_rank(void **state)
{
    struct player *player = *state;
    const struct path board = path_in(&player->home, "data/xlogfile");

    file_write_text(&board, "");
    assert_int_equal(truncate(board.text, SCORES_JUNK_MAX + 2), 0);
    player_sit_on(player, MODE_CRYPT, USUAL_SEED);
    play_to_death(player);
    player->env.refuse_run = refuse_every_run;
    press(player, "r");
    assert_contains(all_words_of(player), "No room is left");
    assert_contains(all_words_of(player), "No rank: the scores cannot be read");
    player_leave(player);
}

static void an_idle_player_is_sent_away_with_the_run_saved(void **state)
{
    struct player *player = *state;

    player->env.idle_limit = 60000;
    player->env.idle_farewell = "You were idle";
    player_sit_on(player, MODE_CRYPT, USUAL_SEED);
    press_after(player, 'd', 59999);
    let_pass(player, 59999);
    assert_false(session_is_over(player->session));
    let_pass(player, 1);
    assert_true(session_is_over(player->session));
    player_leave(player);
    assert_contains(player->parting, "You were idle\n");
}

/* Stands in for a host's list of games. The environment's context is the player to watch. */
static void watch_at_once(struct screen_context *context)
{
    screen_close_all(context);
    screen_show_replay(context,
                       &(struct replay_source){latest_recording(context->env->context).text,
                                               "Watching Ada", .live = true});
}

static void a_watcher_follows_a_growing_recording(void **state)
{
    struct player *player = *state;
    void *second = NULL;

    player_setup(&second);

    struct player *watcher = second;

    player_configure(player, "undo = on\n");
    player_sit_on(player, MODE_CRYPT, USUAL_SEED);
    player_sit_on(watcher, MODE_TOWER, 1);
    watcher->env.context = player;
    watcher->env.entries =
        &(struct environment_entry){"Watch", &(struct screen){"watch", .open = watch_at_once}};
    watcher->env.entry_count = 1;
    open_from_menu(watcher, "Watch");
    pass_floors(player, 1);
    let_pass(watcher, 100);
    assert_int_equal(hash_of(watcher), hash_of(player));
    assert_contains(messages_of(watcher), "Floor 2: the pattern changed");
    give(player, COMMAND_UNDO);
    press(watcher, "ta ");
    assert_int_equal(hash_of(watcher), hash_of(player));
    assert_string_equal(view_of(watcher)->replay->state, "Live");
    press(watcher, "\033");
    assert_int_equal(view_of(watcher)->game->setup.mode, MODE_TOWER);
    player_teardown(&second);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        PLAYER_TEST(a_move_is_in_the_file_before_it_can_be_drawn),
        PLAYER_TEST(the_latest_run_resumes_within_its_mode),
        PLAYER_TEST(a_run_taken_up_from_the_menu_is_the_next_to_resume),
        PLAYER_TEST(a_death_is_explained_ranked_and_scored_once),
        PLAYER_TEST(r_rerolls_t_retries_and_m_changes_mode),
        PLAYER_TEST(the_way_out_is_played_and_can_be_taken_over),
        PLAYER_TEST(line_by_line_the_way_out_is_spelled_out_and_the_rank_comes_at_once),
        PLAYER_TEST(undoing_a_death_goes_on_as_practice),
        PLAYER_TEST(an_ending_says_why_it_has_no_undo_or_way_out),
        PLAYER_TEST(a_replay_plays_pauses_steps_and_jumps),
        PLAYER_TEST(a_replay_has_its_own_help_and_the_way_out_of_its_death),
        PLAYER_TEST(a_replay_that_cannot_be_read_is_named),
        PLAYER_TEST(a_damaged_run_is_named_and_the_game_starts),
        PLAYER_TEST(a_run_that_cannot_be_saved_plays_on_and_catches_up),
        PLAYER_TEST(runs_left_while_saving_fails_are_saved_and_scored_later),
        PLAYER_TEST(with_no_home_it_says_so_and_never_wakes_to_retry),
        PLAYER_TEST(an_environment_that_refuses_a_run_still_offers_the_menu),
        PLAYER_TEST(an_ending_says_why_a_key_was_refused_and_why_it_has_no_rank),
        PLAYER_TEST(an_idle_player_is_sent_away_with_the_run_saved),
        PLAYER_TEST(a_watcher_follows_a_growing_recording),
    };

    return cmocka_run_group_tests(tests, NULL, NULL);
}
