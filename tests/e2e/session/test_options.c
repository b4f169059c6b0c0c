/* The command line, and faults in the config file. */
#include "e2e/session/home.h"

static void a_wrong_call_exits_2_and_shows_a_right_one(void **state)
{
    static const struct {
        const char *first, *second, *mend;
    } calls[] = {
        {"--seed=1234567", NULL, "--seed 2BE569"},
        {"--seed=", NULL, "--seed 2BE569"},
        {"--seed=-1", NULL, "--seed 2BE569"},
        {"--seed=\033[2J", NULL, "\\x1B[2J"},
        {"--sede=1", NULL, "--seed"},
        {"--mode=maze", NULL, "--mode tower"},
        {"--rules=0", NULL, "--rules 1"},
        {"--rules=999", NULL, "--rules 1"},
        {"--kit=wizard", NULL, "duelist"},
        {"--rung=6", NULL, "from 0 to 5"},
        {"--rung=1", "--mode=crypt", "--mode tower"},
        {"--rung=1", "--daily", "leave out"},
        {"--seed=1", "--daily", "give one of them"},
        {"--scores", "--dump", "give one of them"},
        {"--json", NULL, "goes with --scores"},
        {"--run=1", "--scores", "add --dump, --export"},
        {"--run=0", "--dump", "--run"},
        {"--scores", "--new", "leave out --new"},
        {"--replay=x", "--rung=0", "leave out --new"},
        {"--rules=1", "--daily", "leave out --rules"},
        {"--rules=1", "--scores", "leave out --new, --rules"},
        {"--rules=1", "--dump", "leave out --new, --rules"},
        {"--rules=1", "--export", "leave out --new, --rules"},
        {"--rules=1", "--replay=x", "leave out --new, --rules"},
        {"--rules=1", "--watch", "leave out --new, --rules"},
        {"--mode=tower", "--replay=x", "leave out --mode"},
        {"--mode=crypt", "--watch", "leave out --mode"},
        {"--replay=", NULL, "--replay best.replay"},
        {"--set=repeat_guard", NULL, "repeat_guard=off"},
        {"--set=repeat_gaurd=off", NULL, "did you mean repeat_guard?"},
        {"--set=theme=pink", NULL, "high-contrast"},
        {"--watch", NULL, "ssh -t HOST"},
        {"--d", NULL, "write --daily or --day or --dump in full"},
        {"maze", NULL, "give crypt, tower, daily or a seed"},
    };

    for (size_t i = 0; i < sizeof calls / sizeof calls[0]; i++) {
        struct finished finished =
            run_in(*state, LIST(GAME_PROGRAM, calls[i].first, calls[i].second));

        assert_int_equal(finished.status, 2);
        assert_string_equal(finished.out, "");
        assert_contains(finished.err, calls[i].mend);
        finished_free(&finished);
    }
}

static void runs_out_of_reach_are_not_said_to_be_none(void **state)
{
    const struct path in_the_way = path_in(*state, ".local/share/shufflecrypt/runs");

    file_write_text(&in_the_way, "");
    for (const char *const *option = LIST("--export", "--dump"); *option != NULL; option++) {
        struct finished blocked = run_in(*state, LIST(GAME_PROGRAM, *option));
        struct finished homeless =
            process_run(LIST(GAME_PROGRAM, *option), LIST("HOME", "XDG_DATA_HOME"), NULL);

        assert_contains(blocked.err, "runs: Not a directory");
        assert_contains(homeless.err, "HOME is not set");
        assert_int_equal(blocked.status, 1);
        assert_int_equal(homeless.status, 1);
        finished_free(&blocked);
        finished_free(&homeless);
    }
}

static void what_cannot_be_done_exits_1_and_says_why(void **state)
{
    static const char *const calls[][2] = {
        {"--dump", "no run has ended"},
        {"--export", "no run to export"},
        {"--replay=absent.replay", "absent.replay"},
        {"--kit=runner", "locked"},
    };

    for (size_t i = 0; i < sizeof calls / sizeof calls[0]; i++) {
        struct finished finished = run_in(*state, LIST(GAME_PROGRAM, calls[i][0]));

        assert_int_equal(finished.status, 1);
        assert_contains(finished.err, calls[i][1]);
        finished_free(&finished);
    }
    assert_prints(*state, "--scores", LIST("No run has been ranked yet"));
    assert_prints(*state, "--seed=0xabc", LIST("Layout seed 000ABC"));
    assert_prints(*state, "--rules=2", LIST("Layout seed 000ABC"));
    assert_prints(*state, "--version", LIST("shufflecrypt "));
}

static void every_report_names_a_score_file_that_is_binary(void **state)
{
    static const char *const reports[] = {"--scores", "--dump", "--export"};
    const struct path scores = path_in(*state, ".local/share/shufflecrypt/xlogfile");

    file_write(&scores, "\0", 1);
    for (size_t i = 0; i < sizeof reports / sizeof reports[0]; i++) {
        struct finished finished = run_in(*state, LIST(GAME_PROGRAM, reports[i]));

        assert_int_equal(finished.status, 1);
        assert_contains(finished.err, "xlogfile");
        assert_contains(finished.err, "binary data");
        finished_free(&finished);
    }
}

static void a_report_keeps_to_the_mode_that_is_named(void **state)
{
    static const char *const calls[][3] = {
        {"--dump", "--mode=crypt", "Crypt - Run 1"},
        {"--dump", "--mode=tower", "Tower - Run 2"},
        {"--export", "--mode=crypt", "\nrun 1\n"},
        {"--export", "--mode=tower", "\nrun 3\n"},
    };

    for (size_t i = 0; i < 3; i++) {
        struct terminal *terminal =
            TERMINAL(.argv = LIST(GAME_PROGRAM, calls[i > 0][1]), .home = *state);

        terminal_wait_for(terminal, "Layout seed");
        if (i < 2) {
            terminal_type(terminal, "\033");
            terminal_wait_for(terminal, "Retire this run");
            terminal_type(terminal, "f");
            terminal_wait_for(terminal, "Yes, retire");
            terminal_type(terminal, "y");
            terminal_wait_for(terminal, "RUN ENDED");
        }
        quit(terminal);
        terminal_close(terminal);
    }
    for (size_t i = 0; i < sizeof calls / sizeof calls[0]; i++) {
        struct finished finished = run_in(*state, LIST(GAME_PROGRAM, calls[i][0], calls[i][1]));

        assert_contains(finished.out, calls[i][2]);
        finished_free(&finished);
    }
}

static void an_empty_report_says_that_it_kept_to_a_mode(void **state)
{
    static const char *const reports[] = {"--scores", "--dump", "--export"};

    for (size_t i = 0; i < sizeof reports / sizeof reports[0]; i++) {
        struct finished finished = run_in(*state, LIST(GAME_PROGRAM, reports[i], "--mode=tower"));

        assert_contains(finished.status == 0 ? finished.out : finished.err, "in that mode");
        finished_free(&finished);
    }
}

static void a_fault_in_the_config_is_shown_in_the_game_and_after_it(void **state)
{
    const struct path config = path_in(*state, ".config/shufflecrypt/config");

    file_write_text(&config, "ascii = on\nthme = default\n");

    struct terminal *terminal =
        TERMINAL(.argv = LIST(GAME_PROGRAM, "--set", "ascii=off"), .home = *state);

    terminal_wait_for(terminal, "did you mean theme?");
    terminal_wait_for(terminal, "♥♥♥");
    quit(terminal);
    assert_contains(terminal_output(terminal, NULL), "shufflecrypt/config: line 2: ");
    terminal_close(terminal);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        AT_HOME(a_wrong_call_exits_2_and_shows_a_right_one),
        AT_HOME(runs_out_of_reach_are_not_said_to_be_none),
        AT_HOME(what_cannot_be_done_exits_1_and_says_why),
        AT_HOME(every_report_names_a_score_file_that_is_binary),
        AT_HOME(a_report_keeps_to_the_mode_that_is_named),
        AT_HOME(an_empty_report_says_that_it_kept_to_a_mode),
        AT_HOME(a_fault_in_the_config_is_shown_in_the_game_and_after_it),
    };

    return cmocka_run_group_tests(tests, NULL, NULL);
}
