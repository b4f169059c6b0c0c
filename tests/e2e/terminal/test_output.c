#include "e2e/terminal/fixture.h"

#define STILL CRYPT("--set", "repeat_guard=off", "--set", "reduced_motion=on")

enum depth {
    NO_COLOURS,
    EIGHT,
    SIXTEEN,
    INDEXED,
    DIRECT,
};

static enum depth depth_of(int32_t colour)
{
    if (colour == CELL_DEFAULT_COLOUR)
        return NO_COLOURS;
    if (colour < CELL_INDEXED)
        return DIRECT;
    return colour < CELL_INDEXED + 8 ? EIGHT : colour < CELL_INDEXED + 16 ? SIXTEEN : INDEXED;
}

static enum depth deepest_on_screen(struct terminal *terminal)
{
    enum depth deepest = NO_COLOURS;
    for (int32_t at = 0; at < 80 * 24; at++) {
        const struct terminal_cell cell = terminal_cell(terminal, at % 80, at / 80);
        if (depth_of(cell.foreground) > deepest)
            deepest = depth_of(cell.foreground);
        if (depth_of(cell.background) > deepest)
            deepest = depth_of(cell.background);
    }
    return deepest;
}

static void colours_follow_the_terminal_and_never_touch_its_palette(void **state)
{
    (void)state;
    static const struct {
        const char *term, *changes[3], *setting;
        enum depth depth;
    } cases[] = {
        {"xterm-256color", {NULL}, "colours=auto", INDEXED},
        {"xterm-256color", {"COLORTERM=truecolor"}, "colours=auto", DIRECT},
        {"tmux-256color", {"COLORTERM=24bit"}, "colours=auto", DIRECT},
        {"screen-256color", {"COLORTERM=truecolor", "STY=1.pts"}, "colours=auto", INDEXED},
        {"xterm-of-next-year", {"COLORTERM=truecolor"}, "colours=auto", DIRECT},
        {"xterm-kitty", {NULL}, "colours=auto", DIRECT},
        {"xterm-ghostty", {NULL}, "colours=auto", DIRECT},
        {"alacritty", {NULL}, "colours=auto", DIRECT},
        {"foot-extra", {NULL}, "colours=auto", DIRECT},
        {"wezterm", {NULL}, "colours=auto", DIRECT},
        {"football", {NULL}, "colours=auto", INDEXED},
        {"", {NULL}, "colours=auto", INDEXED},
        {"screen", {NULL}, "colours=auto", EIGHT},
        {"linux", {NULL}, "colours=auto", EIGHT},
        {"linux", {NULL}, "colours=16", SIXTEEN},
        {"vt100", {"COLORTERM=truecolor"}, "colours=auto", NO_COLOURS},
        {"xterm-256color", {"NO_COLOR=1", "COLORTERM=truecolor"}, "colours=auto", NO_COLOURS},
        {"xterm-256color", {"NO_COLOR="}, "colours=auto", INDEXED},
        {"xterm-256color", {"NO_COLOR=1"}, "colours=256", INDEXED},
    };
    for (size_t at = 0; at < COUNT_OF(cases); at++) {
        struct terminal *terminal = OPEN_GAME(.argv = CRYPT("--set", cases[at].setting),
                                              .term = cases[at].term, .changes = cases[at].changes);
        assert_int_equal(deepest_on_screen(terminal), cases[at].depth);
        terminal_type(terminal, TYPE_CONTROL_C);
        assert_int_equal(terminal_wait_exit(terminal), 0);
        assert_null(strstr(terminal_output(terminal, NULL), "\033]"));
        terminal_close(terminal);
    }
}

static void walk(struct terminal *terminal, struct script *script, uint32_t moves)
{
    while (moves-- > 0)
        terminal_press(terminal, script_next(script));
}

/* Ctrl-L on the model sends every cell afresh, so any change that went astray would show. */
static void sending_only_changes_leaves_the_same_picture_as_sending_all(void **state)
{
    (void)state;
    for (size_t term = 0; term < FULL_SCREEN_TERMS; term++) {
        const struct launch launch = {.argv = STILL,
                                      .term = full_screen_terms[term],
                                      .changes = LIST(term % 2 ? "COLORTERM=truecolor" : NULL)};
        struct terminal *terminal = fixture_open(&launch);
        struct terminal *model = fixture_open(&launch);
        struct script script;
        struct text keys = TEXT_OF_SIZE(64);
        script_begin(&script, MODE_CRYPT, FIXTURE_SEED);
        for (uint32_t move = 0; move < 40; move++) {
            const char *key = script_next(&script);
            terminal_press(terminal, key);
            text_add(&keys, "%s", key);
        }
        terminal_type(model, keys.bytes);
        terminal_type(model, "\014");
        fixture_wait_alike(terminal, model, 80, 24);
        terminal_close(model);
        terminal_close(terminal);
    }
}

static void the_screen_is_cleared_only_for_control_l(void **state)
{
    (void)state;
    struct terminal *terminal = OPEN_GAME(.argv = UNGUARDED);
    struct script script;
    script_begin(&script, MODE_CRYPT, FIXTURE_SEED);
    terminal_forget_output(terminal);
    walk(terminal, &script, 40);
    terminal_press(terminal, "?");
    assert_null(strstr(terminal_output(terminal, NULL), "\033[2J"));
    terminal_type(terminal, "\014");
    terminal_wait_output(terminal, "\033[2J");
    terminal_close(terminal);
}

static void ascii_or_a_locale_without_utf8_writes_no_byte_above_127(void **state)
{
    (void)state;
    static const struct {
        const char *locale, *setting;
    } cases[] = {{"C.UTF-8", "ascii=on"},
                 {"C", "ascii=off"},
                 {"", "ascii=off"},
                 {"xx_YY.UTF-8", "ascii=off"}};
    for (size_t at = 0; at < COUNT_OF(cases); at++) {
        struct terminal *terminal =
            OPEN_GAME(.argv = CRYPT("--set", "repeat_guard=off", "--set", cases[at].setting),
                      .locale = cases[at].locale);
        struct script script;
        script_begin(&script, MODE_CRYPT, FIXTURE_SEED);
        walk(terminal, &script, 30);
        terminal_resize(terminal, 170, 62);
        terminal_press(terminal, "?");
        terminal_type(terminal, TYPE_CONTROL_C);
        assert_int_equal(terminal_wait_exit(terminal), 0);
        size_t length = 0;
        const char *output = terminal_output(terminal, &length);
        for (size_t byte = 0; byte < length; byte++)
            assert_in_range((uint8_t)output[byte], 1, 127);
        terminal_close(terminal);
    }
}

static void a_dumb_terminal_gets_lines_without_any_escape(void **state)
{
    (void)state;
    struct terminal *terminal = TERMINAL(.argv = GUARDED, .term = "dumb");
    struct script script;
    script_begin(&script, MODE_CRYPT, FIXTURE_SEED);
    terminal_wait_output(terminal, "2BE569");
    terminal_type(terminal, action_name(action_step(fixture_next_direction(&script))));
    terminal_press(terminal, "\n");
    assert_int_equal(fixture_actions_saved(terminal), 1);
    terminal_type(terminal, TYPE_CONTROL_C);
    assert_int_equal(terminal_wait_exit(terminal), 0);
    assert_null(strchr(terminal_output(terminal, NULL), '\033'));
    terminal_assert_restored(terminal);
    terminal_close(terminal);
}

static void resizing_spends_no_turn_and_ends_as_a_fresh_start_would(void **state)
{
    (void)state;
    static const int32_t sizes[][2] = {{1, 1}, {300, 100}, {29, 22}, {30, 22}, {2, 90}, {120, 44}};
    for (size_t term = 0; term < FULL_SCREEN_TERMS; term += sample_size(2, 1)) {
        struct terminal *terminal = OPEN_GAME(.argv = STILL, .term = full_screen_terms[term]);
        for (size_t at = 0; at < COUNT_OF(sizes); at++) {
            terminal_resize(terminal, sizes[at][0], sizes[at][1]);
            terminal_wait_idle(terminal);
        }
        struct terminal *model =
            OPEN_GAME(.argv = STILL, .term = full_screen_terms[term], .columns = 120, .rows = 44);
        fixture_wait_alike(terminal, model, 120, 44);
        assert_int_equal(fixture_actions_saved(terminal), 0);
        terminal_close(model);
        terminal_close(terminal);
    }
}

static void no_key_moves_while_the_window_is_too_small(void **state)
{
    (void)state;
    struct terminal *terminal = OPEN_GAME(.argv = UNGUARDED);
    terminal_resize(terminal, 29, 22);
    terminal_type(terminal, "wasd");
    assert_int_equal(fixture_actions_saved(terminal), 0);
    terminal_resize(terminal, 30, 21);
    terminal_type(terminal, "wasd");
    assert_int_equal(fixture_actions_saved(terminal), 0);
    terminal_resize(terminal, 30, 22);
    terminal_wait_for(terminal, "? help");
    terminal_type(terminal, "w");
    assert_int_equal(fixture_actions_saved(terminal), 1);
    terminal_type(terminal, TYPE_CONTROL_C);
    assert_int_equal(terminal_wait_exit(terminal), 0);
    terminal_close(terminal);
}

static void a_window_beyond_the_limit_shows_the_largest_picture(void **state)
{
    (void)state;
    static const int32_t sizes[][2] = {{321, 121}, {2000, 500}};
    struct terminal *model = OPEN_GAME(.argv = STILL, .columns = 320, .rows = 120);
    for (size_t at = 0; at < COUNT_OF(sizes); at++) {
        struct terminal *terminal =
            OPEN_GAME(.argv = STILL, .columns = sizes[at][0], .rows = sizes[at][1]);
        fixture_wait_alike(terminal, model, 320, 120);
        terminal_close(terminal);
    }
    terminal_close(model);
}

static void a_line_that_knows_no_size_takes_it_from_the_environment(void **state)
{
    (void)state;
    struct terminal *terminal =
        TERMINAL(.argv = LIST("sh", "-c", "stty rows 0 cols 0; exec \"$0\"", GAME_PROGRAM),
                 .rows = 30, .changes = LIST("LINES=30"));
    terminal_wait_for(terminal, "golden gate");
    assert_contains(terminal_row(terminal, 29), "golden gate");
    terminal_close(terminal);
}

static void the_speed_that_a_line_claims_changes_nothing(void **state)
{
    (void)state;
    struct terminal *terminals[] = {OPEN_GAME(.argv = STILL, .speed = B38400),
                                    OPEN_GAME(.argv = STILL, .speed = B9600),
                                    OPEN_GAME(.argv = STILL, .speed = B300)};
    for (size_t at = 0; at < COUNT_OF(terminals); at++) {
        struct script script;
        script_begin(&script, MODE_CRYPT, FIXTURE_SEED);
        terminal_press(terminals[at], "\023");
        for (uint32_t move = 0; move < 3; move++) {
            terminal_forget_output(terminals[at]);
            walk(terminals[at], &script, 1);
            assert_string_not_equal(terminal_output(terminals[at], NULL), "");
        }
        fixture_assert_in_step(terminals[at], &script);
        terminal_close(terminals[at]);
    }
}

static void an_idle_game_sleeps_without_a_timer(void **state)
{
    (void)state;
    struct terminal *terminal = OPEN_GAME(.argv = UNGUARDED);
    struct script script;
    script_begin(&script, MODE_CRYPT, FIXTURE_SEED);
    walk(terminal, &script, 1);
    terminal_wait_still(terminal);
    terminal_close(terminal);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(colours_follow_the_terminal_and_never_touch_its_palette),
        cmocka_unit_test(sending_only_changes_leaves_the_same_picture_as_sending_all),
        cmocka_unit_test(the_screen_is_cleared_only_for_control_l),
        cmocka_unit_test(ascii_or_a_locale_without_utf8_writes_no_byte_above_127),
        cmocka_unit_test(a_dumb_terminal_gets_lines_without_any_escape),
        cmocka_unit_test(resizing_spends_no_turn_and_ends_as_a_fresh_start_would),
        cmocka_unit_test(no_key_moves_while_the_window_is_too_small),
        cmocka_unit_test(a_window_beyond_the_limit_shows_the_largest_picture),
        cmocka_unit_test(a_line_that_knows_no_size_takes_it_from_the_environment),
        cmocka_unit_test(the_speed_that_a_line_claims_changes_nothing),
        cmocka_unit_test(an_idle_game_sleeps_without_a_timer),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
