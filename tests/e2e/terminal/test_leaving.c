#include "e2e/terminal/fixture.h"

#include <signal.h>

static struct terminal *game_with_a_move_made(const char *term)
{
    struct terminal *terminal = OPEN_GAME(.argv = GUARDED, .term = term);
    struct script script;
    script_begin(&script, MODE_CRYPT, FIXTURE_SEED);
    terminal_press(terminal, script_next(&script));
    const struct terminal_modes modes = terminal_modes(terminal);
    assert_true(modes.mouse && modes.bracketed_paste && modes.cursor_visible);
    assert_false(modes.echo || modes.line_editing);
    return terminal;
}

static void assert_nothing_lost(struct terminal *terminal)
{
    terminal_assert_restored(terminal);
    assert_int_equal(fixture_actions_saved(terminal), 1);
    terminal_close(terminal);
}

static void quitting_restores_every_terminal(void **state)
{
    (void)state;
    for (size_t term = 0; term < FULL_SCREEN_TERMS; term++) {
        struct terminal *terminal = game_with_a_move_made(full_screen_terms[term]);
        terminal_type(terminal, term % 2 == 0 ? TYPE_CONTROL_C : "Qy");
        assert_int_equal(terminal_wait_exit(terminal), 0);
        assert_false(terminal_shows(terminal, "Enemies"));
        assert_nothing_lost(terminal);
    }
}

static void a_signal_to_stop_saves_and_restores(void **state)
{
    (void)state;
    static const int signals[] = {SIGTERM, SIGINT, SIGHUP, SIGQUIT};
    for (size_t at = 0; at < COUNT_OF(signals); at++) {
        struct terminal *terminal = game_with_a_move_made(full_screen_terms[at]);
        terminal_signal(terminal, signals[at]);
        assert_int_equal(terminal_wait_exit(terminal), 0);
        assert_nothing_lost(terminal);
    }
}

static void a_crash_restores_and_still_looks_like_a_crash(void **state)
{
    (void)state;
    static const int signals[FULL_SCREEN_TERMS] = {SIGSEGV, SIGABRT, SIGBUS, SIGFPE,
                                                   SIGILL,  SIGXCPU, SIGUSR1};
    for (size_t at = 0; at < FULL_SCREEN_TERMS; at++) {
        struct terminal *terminal =
            OPEN_GAME(.argv = GUARDED, .term = full_screen_terms[at], .columns = 120, .rows = 44,
                      .changes =
                          LIST("ASAN_OPTIONS=handle_segv=0:handle_sigbus=0:handle_sigfpe=0"));
        terminal_signal(terminal, signals[at]);
        assert_int_equal(terminal_wait_exit(terminal), 128 + signals[at]);
        terminal_assert_restored(terminal);
        terminal_close(terminal);
    }
}

static void a_hang_up_ends_the_game(void **state)
{
    (void)state;
    struct terminal *terminal = game_with_a_move_made(NULL);
    terminal_hang_up(terminal);
    assert_int_equal(terminal_wait_exit(terminal), 0);
    assert_int_equal(fixture_actions_saved(terminal), 1);
    terminal_close(terminal);
}

/* Only a session's leader is sent SIGHUP, and this one ignores it. */
static void a_hang_up_without_its_signal_ends_the_game(void **state)
{
    (void)state;
    struct terminal *terminal =
        OPEN_GAME(.argv = LIST("sh", "-c", "trap '' HUP; \"$0\"; exit 7", GAME_PROGRAM));
    terminal_hang_up(terminal);
    assert_int_equal(terminal_wait_exit(terminal), 7);
    terminal_close(terminal);
}

/* The game waits for the terminal's last answer before it leaves. */
static bool shell_says(struct terminal *terminal, void *text)
{
    terminal_give_status(terminal);
    return terminal_shows(terminal, text);
}

static void control_z_gives_the_shell_its_terminal_and_fg_takes_it_back(void **state)
{
    (void)state;
    static const char job[] = "\"$0\"; echo stopped; read line; fg >/dev/null; echo ended $?";
    for (size_t term = 0; term < FULL_SCREEN_TERMS; term++) {
        struct terminal *terminal =
            TERMINAL(.argv = LIST("sh", "-mc", job, GAME_PROGRAM), .term = full_screen_terms[term]);
        terminal_wait_for(terminal, "Enemies");
        terminal_type(terminal, TYPE_CONTROL_Z);
        terminal_wait_until(terminal, "the game to stop", shell_says, (char[]){"stopped"});
        terminal_assert_restored(terminal);

        terminal_resize(terminal, 100, 23);
        terminal_type(terminal, "\n");
        terminal_wait_for(terminal, "golden gate");
        assert_false(terminal_shows(terminal, "stopped"));
        assert_contains(terminal_row(terminal, 22), "golden gate");
        assert_true(terminal_modes(terminal).mouse && !terminal_modes(terminal).echo);
        terminal_type(terminal, TYPE_CONTROL_C);
        terminal_wait_until(terminal, "the game to end", shell_says, (char[]){"ended 0"});
        terminal_assert_restored(terminal);
        terminal_close(terminal);
    }
}

static void a_suspended_game_can_be_killed_from_the_shell(void **state)
{
    (void)state;
    static const char job[] = "\"$0\"; kill %1; bg >/dev/null; wait %1; echo ended $?";
    struct terminal *terminal = TERMINAL(.argv = LIST("sh", "-mc", job, GAME_PROGRAM));
    terminal_wait_for(terminal, "Enemies");
    terminal_type(terminal, TYPE_CONTROL_Z);
    terminal_wait_for(terminal, "ended 0");
    terminal_assert_restored(terminal);
    terminal_close(terminal);
}

static void continuing_after_a_forced_stop_draws_everything_again(void **state)
{
    (void)state;
    struct terminal *terminal = OPEN_GAME(.argv = GUARDED);
    terminal_signal(terminal, SIGSTOP);
    terminal_forget_output(terminal);
    terminal_signal(terminal, SIGCONT);
    terminal_wait_output(terminal, "Enemies");
    terminal_type(terminal, TYPE_CONTROL_C);
    assert_int_equal(terminal_wait_exit(terminal), 0);
    terminal_assert_restored(terminal);
    terminal_close(terminal);
}

static void keys_typed_after_quitting_do_not_reach_the_shell(void **state)
{
    (void)state;
    static const char job[] = "\"$0\"; echo ready; read line; echo \"read <$line>\"";
    struct terminal *terminal = TERMINAL(.argv = LIST("sh", "-c", job, GAME_PROGRAM));
    char keys[2000] = TYPE_CONTROL_C;
    memset(keys + 1, 'w', sizeof keys - 2);
    terminal_wait_for(terminal, "Enemies");
    terminal_type(terminal, keys);
    terminal_wait_for(terminal, "ready");
    terminal_type(terminal, "ls\n");
    terminal_wait_for(terminal, "read <ls>");
    terminal_close(terminal);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(quitting_restores_every_terminal),
        cmocka_unit_test(a_signal_to_stop_saves_and_restores),
        cmocka_unit_test(a_crash_restores_and_still_looks_like_a_crash),
        cmocka_unit_test(a_hang_up_ends_the_game),
        cmocka_unit_test(a_hang_up_without_its_signal_ends_the_game),
        cmocka_unit_test(control_z_gives_the_shell_its_terminal_and_fg_takes_it_back),
        cmocka_unit_test(a_suspended_game_can_be_killed_from_the_shell),
        cmocka_unit_test(continuing_after_a_forced_stop_draws_everything_again),
        cmocka_unit_test(keys_typed_after_quitting_do_not_reach_the_shell),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
