/* Lessons and puzzles, as a player meets them. */
#include <glob.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "analysis/lessons/lesson.h"
#include "app/player.h"

static void play_line(struct player *player, const struct line *line)
{
    for (uint32_t i = 0; i < line->length; i++)
        give(player, (enum command)line->actions[i]);
}

static enum challenge_state state_of(struct player *player)
{
    assert_non_null(view_of(player)->challenge);
    return view_of(player)->challenge->state;
}

/* Returns false if the board is not a puzzle with an id. */
static bool read_puzzle(struct player *player, struct puzzle *puzzle)
{
    struct scratch *scratch = scratch_new(SCRATCH_DEFAULT_SLOTS);
    char name[PUZZLE_ID_BYTES];
    struct puzzle_id id;
    const bool found = sscanf(view_of(player)->run, "%*s %23s", name) == 1 &&
                       puzzle_id_parse(name, &id) && puzzle_load(id, scratch, puzzle);

    scratch_free(scratch);
    return found;
}

static void solve_and_go_on(struct player *player)
{
    struct puzzle puzzle;

    assert_true(read_puzzle(player, &puzzle));
    play_line(player, &puzzle.solution);
    assert_int_equal(state_of(player), CHALLENGE_MET);
    give(player, COMMAND_CONTINUE);
}

static void assert_standing(struct player *player, const char *words)
{
    player_sit(player, (struct opening){.puzzles = true});
    give(player, COMMAND_MENU);
    assert_contains(all_words_of(player), words);
}

static void each_lesson_leads_to_the_next_and_then_to_a_run(void **state)
{
    struct player *player = *state;

    for (enum mode mode = 0; mode < MODE_COUNT; mode++) {
        player_sit(player, (struct opening){.learn = true, .setup.mode = mode});
        give(player, COMMAND_CHOOSE);
        for (uint32_t i = 0; i < course_of(mode)->count; i++) {
            const struct line answer = lesson_answer(&course_of(mode)->lessons[i]);

            assert_contains(view_of(player)->run, course_of(mode)->lessons[i].title);
            assert_null(strchr(view_of(player)->caption, '{'));
            play_line(player, &answer);
            assert_int_equal(state_of(player), CHALLENGE_MET);
            press_key(player, KEYCODE_ENTER);
        }
        assert_contains(all_words_of(player), "That is all");
        give(player, COMMAND_CHOOSE);
        assert_null(view_of(player)->challenge);
        assert_int_equal(view_of(player)->game->setup.mode, mode);
    }
}

static void a_failure_can_be_undone_retried_hinted_or_answered(void **state)
{
    struct player *player = *state;

    player_sit(player, (struct opening){.learn = true});
    choose(player, "Count the distance");

    const uint64_t start = game_hash(view_of(player)->game);

    press(player, "ww");
    assert_int_equal(state_of(player), CHALLENGE_FAILED);
    press(player, "s");
    assert_int_equal(view_of(player)->standing.turn, 2);
    press(player, "u");
    assert_int_equal(state_of(player), CHALLENGE_OPEN);
    assert_int_equal(view_of(player)->standing.turn, 1);
    press(player, "i");
    assert_contains(messages_of(player), "Hint: back to here, then down");
    press(player, "wwr");
    assert_true(game_hash(view_of(player)->game) == start);
    press(player, "v");
    let_pass(player, 20000);
    assert_int_equal(state_of(player), CHALLENGE_ANSWERED);
    assert_int_equal(view_of(player)->standing.status, STATUS_LEAVING);
    give(player, COMMAND_MENU);
    assert_null(strstr(all_words_of(player), "done"));
}

static void lessons_are_offered_after_the_first_death_alone(void **state)
{
    struct player *player = *state;

    player_sit_on(player, MODE_CRYPT, USUAL_SEED);
    play_to_death(player);
    assert_contains(all_words_of(player), "Press I for five minutes of lessons");
    press(player, "i");
    assert_string_equal(panel_name_of(player), "lessons");
    player_sit_on(player, MODE_CRYPT, USUAL_SEED);
    play_to_death(player);
    assert_null(strstr(all_words_of(player), "lessons"));
}

static void training_leaves_the_run_and_the_scores_alone(void **state)
{
    struct player *player = *state;

    player_sit_on(player, MODE_CRYPT, USUAL_SEED);
    pass_floors(player, 1);

    const uint64_t hash = game_hash(view_of(player)->game);

    open_from_menu(player, "Puzzles");
    choose(player, "Tower");
    solve_and_go_on(player);
    for (int i = 0; i < 3; i++)
        give(player, COMMAND_MENU);
    assert_string_equal(panel_name_of(player), "");
    assert_true(game_hash(view_of(player)->game) == hash);
    player_sit(player, (struct opening){0});
    assert_true(game_hash(view_of(player)->game) == hash);
    assert_int_equal(scores_written(player), 0);
}

static void a_streak_raises_the_level_and_a_miss_ends_it(void **state)
{
    struct player *player = *state;

    player_sit(player, (struct opening){.puzzles = true});
    for (int i = 0; i < 3; i++)
        solve_and_go_on(player);
    assert_standing(player, "Streak 3 · Best 3 · Solved 3");
    assert_contains(all_words_of(player), "level 2 of 5");
    choose(player, "Crypt");
    give(player, COMMAND_HINT);
    solve_and_go_on(player);
    assert_standing(player, "Streak 0 · Best 3 · Solved 3");
    assert_null(strstr(all_words_of(player), "level 2"));
}

/* Solves other puzzles until a board with this in its title comes, and says whether one did. */
static bool comes_back(struct player *player, const char *title)
{
    for (int i = 0; i < 7; i++) {
        if (strstr(view_of(player)->run, title) != NULL)
            return true;
        solve_and_go_on(player);
    }
    return false;
}

static void a_missed_puzzle_comes_back_until_it_is_solved(void **state)
{
    struct player *player = *state;

    player_sit(player, (struct opening){.puzzle = {MODE_TOWER, 1, 0, 15}});
    for (int i = 0; i < 2; i++) {
        give(player, COMMAND_ANSWER);
        player_sit(player, (struct opening){.puzzles = true});
        assert_true(comes_back(player, "Again: T1-000000-15"));
    }
    solve_and_go_on(player);
    assert_false(comes_back(player, "Again"));
}

static void a_mistake_from_a_run_comes_back_until_it_is_mended(void **state)
{
    struct player *player = *state;
    struct line answer = {0};

    player_sit_on(player, MODE_CRYPT, USUAL_SEED);
    play_to_death(player);
    player_sit(player, (struct opening){.puzzles = true});
    assert_true(comes_back(player, "run 1"));

    const uint64_t position = game_hash(view_of(player)->game);

    while (state_of(player) == CHALLENGE_OPEN) {
        give(player, COMMAND_HINT);
        for (enum action action = 0; action < ACTION_COUNT; action++)
            if (view_of(player)->prospects[action].hinted)
                answer.actions[answer.length++] = (uint8_t)action;
        give(player, (enum command)answer.actions[answer.length - 1]);
    }
    give(player, COMMAND_CONTINUE);
    assert_true(comes_back(player, "run 1"));
    assert_true(game_hash(view_of(player)->game) == position);
    play_line(player, &answer);
    assert_int_equal(state_of(player), CHALLENGE_MET);
    give(player, COMMAND_CONTINUE);
    assert_true(!comes_back(player, "run 1") || game_hash(view_of(player)->game) != position);
}

static void learn_one_and_solve_one(struct player *player)
{
    player_sit(player, (struct opening){.learn = true});
    give(player, COMMAND_CHOOSE);
    press(player, "ddddddddd");
    player_sit(player, (struct opening){.puzzles = true});
    solve_and_go_on(player);
    player_leave(player);
}

static void assert_first_lesson_done(struct player *player)
{
    player_sit(player, (struct opening){.learn = true});
    assert_contains(all_words_of(player), "done");
    give(player, COMMAND_CHOOSE);
    assert_contains(view_of(player)->run, "Lesson 2/");
}

static void progress_outlasts_a_ruined_profile(void **state)
{
    struct player *player = *state;

    learn_one_and_solve_one(player);
    assert_int_equal(truncate(store_file(&player->env.store, "profile").text, 0), 0);
    assert_first_lesson_done(player);
    assert_standing(player, "Streak 1 · Best 1");
}

static void lessons_and_the_best_streak_outlast_a_lost_record(void **state)
{
    struct player *player = *state;
    glob_t files;

    learn_one_and_solve_one(player);
    assert_int_equal(glob(store_file_in(&player->env.store, "training", "*").text, 0, NULL, &files),
                     0);
    for (size_t i = 0; i < files.gl_pathc; i++)
        assert_int_equal(unlink(files.gl_pathv[i]), 0);
    globfree(&files);
    assert_first_lesson_done(player);
    assert_standing(player, "Best 1");
}

static void write_record(struct player *player, const char *name, const char *bytes, size_t length)
{
    struct path path;

    snprintf(path.text, sizeof path.text, "%.500s",
             store_file_in(&player->env.store, "training", name).text);
    file_write(&path, bytes, length);
}

static void records_from_two_machines_merge_whatever_their_state(void **state)
{
    static const char tidy[] = "1000 puzzle c1-000001-10 solved\n4000 puzzle c1-000004-10 solved\n";
    static const char untidy[] = "\xEF\xBB\xBF"
                                 "2000 Puzzle C1-000002-10 MISSED\r\n\r\n\0\0\0\n"
                                 "  3000\tpuzzle  c1-000003-10 solved \r\n5000 puzzle c1-0";
    struct player *player = *state;

    player_sit(player, (struct opening){.learn = true});
    write_record(player, "a.txt", tidy, sizeof tidy - 1);
    write_record(player, "a (conflicted copy).txt", tidy, sizeof tidy - 1);
    write_record(player, "b.txt", untidy, sizeof untidy - 1);
    assert_standing(player, "Streak 2 · Best 2 · Solved 3");
}

static void a_result_that_cannot_be_kept_says_so(void **state)
{
    struct player *player = *state;
    struct path blocker;

    player_sit(player, (struct opening){.learn = true});
    snprintf(blocker.text, sizeof blocker.text, "%.500s",
             store_file(&player->env.store, "training").text);
    file_write_text(&blocker, "");
    give(player, COMMAND_CHOOSE);
    press(player, "ddddddddd");
    assert_contains(messages_of(player), "Progress is not kept");
}

static void a_puzzle_names_its_tool_key_and_the_id_to_share(void **state)
{
    struct player *player = *state;

    player_sit(player, (struct opening){.puzzles = true});
    give(player, COMMAND_MENU);
    choose(player, "Enter a puzzle");
    press(player, "T2-000004-190\r");
    assert_contains(view_of(player)->hints[0].keys, "T tool");
    give(player, COMMAND_HELP);
    assert_contains(all_words_of(player), "T2-000004-190");
}

static void aiming_in_a_lesson_offers_no_new_run(void **state)
{
    struct player *player = *state;

    player_sit(player, (struct opening){.learn = true});
    choose(player, "Dash across");
    give(player, COMMAND_DASH);
    assert_int_equal(view_of(player)->button_count, 1);
    assert_string_equal(view_of(player)->buttons[0].label, "Cancel");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        PLAYER_TEST(each_lesson_leads_to_the_next_and_then_to_a_run),
        PLAYER_TEST(a_failure_can_be_undone_retried_hinted_or_answered),
        PLAYER_TEST(lessons_are_offered_after_the_first_death_alone),
        PLAYER_TEST(training_leaves_the_run_and_the_scores_alone),
        PLAYER_TEST(a_streak_raises_the_level_and_a_miss_ends_it),
        PLAYER_TEST(a_missed_puzzle_comes_back_until_it_is_solved),
        PLAYER_TEST(a_mistake_from_a_run_comes_back_until_it_is_mended),
        PLAYER_TEST(progress_outlasts_a_ruined_profile),
        PLAYER_TEST(lessons_and_the_best_streak_outlast_a_lost_record),
        PLAYER_TEST(records_from_two_machines_merge_whatever_their_state),
        PLAYER_TEST(a_result_that_cannot_be_kept_says_so),
        PLAYER_TEST(a_puzzle_names_its_tool_key_and_the_id_to_share),
        PLAYER_TEST(aiming_in_a_lesson_offers_no_new_run),
    };

    return cmocka_run_group_tests(tests, NULL, NULL);
}
