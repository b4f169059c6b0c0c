/* A lesson and a puzzle from start to finish: on the screen, in plain mode and over SSH. */
#include <string.h>

#include "e2e/plain/dialogue.h"
#include "hosting/rig/isolation.h"
#include "hosting/rig/server.h"
#include "support/test.h"
#include "util/text.h"

#define PUZZLE "C1-000007-126"
#define SOLUTION_KEYS "swwwd"
#define SOLUTION_WORDS "down up up up right"

static void quit(struct terminal *terminal)
{
    terminal_type(terminal, TYPE_CONTROL_C);
    assert_int_equal(terminal_wait_exit(terminal), 0);
    terminal_close(terminal);
}

static void take_a_lesson(struct terminal *terminal)
{
    terminal_click_on(terminal, "Count the distance");
    terminal_wait_for(terminal, "One wraith is 4 steps away");
    terminal_type(terminal, "ww");
    terminal_wait_for(terminal, "Failed");
    terminal_type(terminal, "rssdddddddww");
    terminal_wait_for(terminal, "At an odd distance");
    terminal_type(terminal, TYPE_ENTER);
    terminal_wait_for(terminal, "Lesson 3/8");
    terminal_type(terminal, TYPE_ESCAPE);
    terminal_wait_for(terminal, "done");
    quit(terminal);
}

static void solve_the_puzzle(struct terminal *terminal)
{
    terminal_wait_for(terminal, "unhurt in 5");
    terminal_type(terminal, SOLUTION_KEYS);
    terminal_wait_for(terminal, "Streak 1");
    terminal_type(terminal, TYPE_ENTER);
    terminal_wait_gone(terminal, PUZZLE);
    terminal_wait_for(terminal, "R restart");
    quit(terminal);
}

static void on_the_screen(void **state)
{
    static const struct terminal_place sizes[] = {{80, 24}, {120, 30}};

    (void)state;
    for (size_t i = 0; i < sizeof sizes / sizeof *sizes; i++) {
        take_a_lesson(TERMINAL(.argv = LIST(GAME_PROGRAM, "--learn", "--set", "repeat_guard=off"),
                               .columns = sizes[i].column, .rows = sizes[i].row));
        solve_the_puzzle(
            TERMINAL(.argv = LIST(GAME_PROGRAM, "--puzzle", PUZZLE, "--set", "repeat_guard=off"),
                     .columns = sizes[i].column, .rows = sizes[i].row));
    }
}

static void in_plain_mode(void **state)
{
    struct dialogue dialogue;

    dialogue_open(&dialogue, *state, LIST("--learn"));
    assert_contains(dialogue_say(&dialogue, "count"), "Goal: Reach the gate unhurt.");
    dialogue_say(&dialogue, "up");
    assert_contains(dialogue_say(&dialogue, "up"), "Failed. Type retry");
    assert_contains(dialogue_say(&dialogue, "down"), "does nothing after the verdict");
    assert_contains(dialogue_say(&dialogue, "answer"), "The answer: down ×2, right ×7, up ×2");
    assert_contains(dialogue_say(&dialogue, "retry"), "One wraith is 4 steps away");
    assert_contains(dialogue_say(&dialogue, "2 down 7 right 2 up"), "At an odd distance");
    assert_contains(dialogue_say(&dialogue, "next"), "Lesson 3/8: Walk away");
    assert_int_equal(dialogue_close(&dialogue), 0);

    dialogue_open(&dialogue, *state, LIST("--puzzle", PUZZLE));
    assert_contains(dialogue.heard, "Goal: Reach the gate unhurt in 5.");
    assert_contains(dialogue_say(&dialogue, SOLUTION_WORDS), "Streak 1");
    assert_contains(dialogue_say(&dialogue, "next"), "Goal: Reach the gate unhurt in ");
    assert_contains(dialogue_say(&dialogue, "back"), "Solved 1");
    assert_contains(dialogue_say(&dialogue, "tower"), "Goal: Clear the room unhurt in ");
    assert_int_equal(dialogue_close(&dialogue), 0);
}

static void over_ssh(void **state)
{
    isolate_or_skip();
    server_try(*state, NULL);
    take_a_lesson(ssh_terminal(*state, "ada", "--learn"));
    solve_the_puzzle(ssh_terminal(*state, "ada", "--puzzle " PUZZLE));

    struct finished again = ssh_run(*state, "ada", NULL, "--puzzles", "back\n");

    assert_contains(again.out, "Solved 1");
    finished_free(&again);
    ssh_expect(*state, "ada", "--puzzle C1", 2, "is no value for --puzzle");
}

static void assert_refused(const struct path *home, const char *const argv[], int status,
                           const char *words)
{
    struct text variable = TEXT_OF_SIZE(sizeof home->text + 8);

    text_add(&variable, "HOME=%s", home->text);

    struct finished run = process_run(
        argv, LIST(variable.bytes, "XDG_DATA_HOME", "XDG_CONFIG_HOME", "XDG_CACHE_HOME"), NULL);

    assert_int_equal(run.status, status);
    assert_contains(run.err, words);
    finished_free(&run);
}

static void a_wrong_id_or_call_is_explained(void **state)
{
    assert_refused(*state, LIST(GAME_PROGRAM, "--puzzle", "2BE569"), 2, "which looks like");
    assert_refused(*state, LIST(GAME_PROGRAM, "--puzzle", "C1-2BE569-0"), 1, "There is no puzzle");
    assert_refused(*state, LIST(GAME_PROGRAM, "--puzzle", "C99-2BE569-0"), 1, "a later version");
    assert_refused(*state, LIST(GAME_PROGRAM, "--puzzle", PUZZLE, "tower"), 2, "leave out --mode");
    assert_refused(*state, LIST(GAME_PROGRAM, "--learn", "--puzzles"), 2, "do not go together");
}

static void the_simulator_prints_a_puzzle_a_line(void **state)
{
    struct finished run = process_run(
        LIST(SIM_PROGRAM, "puzzles", "--seeds", "7-7", "--rules", "1", "--json"), NULL, NULL);

    (void)state;
    assert_int_equal(run.status, 0);
    assert_contains(run.out, "{\"id\":\"" PUZZLE
                             "\",\"mode\":\"crypt\",\"rules\":1,\"seed\":\"000007\",\"setup\":[\"");
    assert_contains(run.out, "],\"goal\":\"gate\",\"turns\":5,\"solution\":[\"");
    assert_contains(run.out, "\"themes\":[\"wall\"]}\n");
    finished_free(&run);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(on_the_screen),
        home_test(in_plain_mode),
        WITH_SERVER(over_ssh),
        home_test(a_wrong_id_or_call_is_explained),
        cmocka_unit_test(the_simulator_prints_a_puzzle_a_line),
    };

    return cmocka_run_group_tests(tests, NULL, NULL);
}
