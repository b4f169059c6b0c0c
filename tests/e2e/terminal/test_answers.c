/* What the game asks the terminal, and what comes of answers that are late, wrong or missing. */
#include "e2e/terminal/fixture.h"

#include "term/pace.h"

#define STILL CRYPT("--set", "repeat_guard=off", "--set", "reduced_motion=on")
#define HAS_DIRECT_COLOUR "\033P1$r0;38:2::1:2:3m\033\\"
#define HAS_WIDE_SYMBOLS "\033[2;7R"
#define HAS_MODE_2026 "\033[?2026;2$y"

static void assert_answer_gives(const char *answer, const struct launch *like)
{
    struct terminal *terminal = OPEN_GAME(.argv = STILL);
    struct terminal *model = fixture_open(like);
    terminal_press(terminal, answer);
    fixture_wait_alike(terminal, model, 80, 24);
    assert_int_equal(fixture_actions_saved(terminal), 0);
    terminal_close(model);
    terminal_close(terminal);
}

static void either_answer_about_colour_does_what_colorterm_does(void **state)
{
    (void)state;
    const struct launch like = {.argv = STILL, .changes = LIST("COLORTERM=truecolor")};
    assert_answer_gives(HAS_DIRECT_COLOUR, &like);
    assert_answer_gives("\033P1+r524742=38\033\\", &like);
}

static void wide_symbols_give_way_to_ascii(void **state)
{
    (void)state;
    assert_answer_gives(HAS_WIDE_SYMBOLS,
                        &(struct launch){.argv = CRYPT("--ascii", "--set", "reduced_motion=on")});
}

static void wrong_answers_change_nothing(void **state)
{
    (void)state;
    assert_answer_gives("\033[99;99R\033P1+rwasd\033\\\033[?1;2c\033[3n\033P0+r\033\\\033[?7;1$y",
                        &(struct launch){.argv = STILL});
}

static void no_answer_overrules_the_player(void **state)
{
    (void)state;
    const struct launch launches[] = {{.argv = CRYPT("--set", "colours=256")},
                                      {.argv = GUARDED, .changes = LIST("NO_COLOR=1")}};
    for (size_t at = 0; at < COUNT_OF(launches); at++) {
        struct terminal *terminal = fixture_open(&launches[at]);
        terminal_forget_output(terminal);
        terminal_press(terminal, HAS_DIRECT_COLOUR "\014");
        terminal_wait_output(terminal, "Gold");
        assert_null(strstr(terminal_output(terminal, NULL), "8;2;"));
        terminal_close(terminal);
    }
}

static void answers_in_pieces_between_moves_are_never_keys(void **state)
{
    (void)state;
    static const char *const pieces[][2] = {
        {"\033P1+r5247", "42=38\033\\"}, {"\033[2;", "4R"}, {"\033[?2026;2$", "y"}};
    struct terminal *terminal = OPEN_GAME(.argv = STILL);
    struct script script;
    script_begin(&script, MODE_CRYPT, FIXTURE_SEED);
    for (size_t at = 0; at < COUNT_OF(pieces); at++) {
        terminal_type(terminal, script_next(&script));
        terminal_press(terminal, pieces[at][0]);
        terminal_press(terminal, pieces[at][1]);
    }
    fixture_assert_in_step(terminal, &script);
    terminal_close(terminal);
}

static void frames_are_wrapped_only_where_the_terminal_has_mode_2026(void **state)
{
    (void)state;
    struct terminal *terminal = OPEN_GAME(.argv = STILL);
    struct script script;
    script_begin(&script, MODE_CRYPT, FIXTURE_SEED);
    terminal_press(terminal, script_next(&script));
    terminal_press(terminal, HAS_MODE_2026);
    assert_null(strstr(terminal_output(terminal, NULL), "\033[?2026h"));

    terminal_forget_output(terminal);
    terminal_press(terminal, script_next(&script));
    const char *frame = terminal_output(terminal, NULL);
    assert_ptr_equal(strstr(frame, "\033[?2026h"), frame);
    assert_non_null(strstr(frame, "\033[?2026l"));
    assert_string_equal(strstr(frame, "\033[?2026l"), "\033[?2026l");
    terminal_close(terminal);
}

static void the_wheels_mode_is_put_back_without_the_terminals_help(void **state)
{
    (void)state;
    static const struct {
        const char *answer;
        bool ends_on;
    } cases[] = {{"\033[?1007;1$y", true}, {"\033[?1007;2$y", false}, {"", true}};
    for (size_t at = 0; at < COUNT_OF(cases); at++) {
        struct terminal *terminal = OPEN_GAME(.argv = CRYPT("--set", "mouse=off"));
        const char *output = terminal_output(terminal, NULL);
        assert_non_null(strstr(output, "\033[?1007$p"));
        assert_contains(strstr(output, "\033[?1007$p"), "\033[?1007l");
        terminal_type(terminal, cases[at].answer);
        terminal_type(terminal, TYPE_CONTROL_C);
        assert_int_equal(terminal_wait_exit(terminal), 0);
        assert_int_equal(strstr(terminal_output(terminal, NULL), "\033[?1007h") != NULL,
                         cases[at].ends_on);
        terminal_close(terminal);
    }
}

static void no_answer_is_left_for_the_shell(void **state)
{
    (void)state;
    /* A game that was left suspended would write to its home while that is being removed. */
    static const char job[] = "\"$0\" --seed 2BE569; echo ready; read line; "
                              "kill -KILL %1 && wait %1; echo \"read <$line>\"";
    static const char *const ways_out[] = {TYPE_CONTROL_C, TYPE_CONTROL_Z};
    for (size_t at = 0; at < COUNT_OF(ways_out); at++) {
        struct terminal *terminal = OPEN_GAME(.argv = LIST("sh", "-mc", job, GAME_PROGRAM));
        terminal_press(terminal, PACE_ANSWER);
        terminal_press(terminal, ways_out[at]);
        assert_false(terminal_modes(terminal).echo);
        terminal_type(terminal, HAS_DIRECT_COLOUR PACE_ANSWER);
        terminal_wait_for(terminal, "ready");
        terminal_type(terminal, "ls\n");
        terminal_wait_for(terminal, "read <ls>");
        terminal_assert_restored(terminal);
        terminal_close(terminal);
    }
}

static void a_terminal_that_never_answers_is_let_go(void **state)
{
    (void)state;
    struct terminal *terminal =
        TERMINAL(.argv = LIST("sh", "-c", "\"$0\"; echo ended $?", GAME_PROGRAM));
    terminal_wait_for(terminal, "Gold");
    terminal_type(terminal, TYPE_CONTROL_C);
    terminal_wait_for(terminal, "ended 0");
    terminal_assert_restored(terminal);
    terminal_close(terminal);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(either_answer_about_colour_does_what_colorterm_does),
        cmocka_unit_test(wide_symbols_give_way_to_ascii),
        cmocka_unit_test(wrong_answers_change_nothing),
        cmocka_unit_test(no_answer_overrules_the_player),
        cmocka_unit_test(answers_in_pieces_between_moves_are_never_keys),
        cmocka_unit_test(frames_are_wrapped_only_where_the_terminal_has_mode_2026),
        cmocka_unit_test(the_wheels_mode_is_put_back_without_the_terminals_help),
        cmocka_unit_test(no_answer_is_left_for_the_shell),
        cmocka_unit_test(a_terminal_that_never_answers_is_let_go),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
