#include "e2e/terminal/fixture.h"

/* In the order of enum direction. */
static const char *const forms[][DIRECTION_COUNT] = {
    {"w", "s", "a", "d"},
    {"W", "S", "A", "D"},
    {"k", "j", "h", "l"},
    {"K", "J", "H", "L"},
    {"8", "2", "4", "6"},
    {"\033[A", "\033[B", "\033[D", "\033[C"},
    {"\033OA", "\033OB", "\033OD", "\033OC"},
    {"\033Ox", "\033Or", "\033Ot", "\033Ov"},
};

static const char prose[] = "A long walk,\rsaid Dad. Quay? yes\r";

/* Walks on until each direction has been used. */
static void walk_with(struct terminal *terminal, struct script *script,
                      const char *const keys[DIRECTION_COUNT])
{
    struct text typed = TEXT_OF_SIZE(1024);
    for (uint32_t used = 0; used != (1U << DIRECTION_COUNT) - 1;) {
        const enum direction direction = fixture_next_direction(script);
        text_add(&typed, "%s", keys[direction]);
        used |= 1U << direction;
    }
    terminal_type(terminal, typed.bytes);
}

static void every_form_of_the_movement_keys_works_on_every_terminal(void **state)
{
    (void)state;
    for (size_t term = 0; term < FULL_SCREEN_TERMS; term++) {
        struct terminal *terminal = OPEN_GAME(.argv = UNGUARDED, .term = full_screen_terms[term]);
        struct script script;
        script_begin(&script, MODE_CRYPT, FIXTURE_SEED);
        for (size_t form = 0; form < COUNT_OF(forms); form++)
            walk_with(terminal, &script, forms[form]);
        fixture_assert_in_step(terminal, &script);
        terminal_close(terminal);
    }
}

static void keys_of_another_alphabet_work_with_caps_lock_and_when_split(void **state)
{
    (void)state;
    struct terminal *terminal =
        OPEN_GAME(.argv = CRYPT("--set", "repeat_guard=off", "--set", "key_up=ц", "--set",
                                "key_down=ы", "--set", "key_left=ф", "--set", "key_right=в"));
    static const char *const capitals[] = {"Ц", "Ы", "Ф", "В"};
    struct script script;
    script_begin(&script, MODE_CRYPT, FIXTURE_SEED);
    walk_with(terminal, &script, LIST("ц", "ы", "ф", "в"));
    walk_with(terminal, &script, capitals);

    const char *last = capitals[fixture_next_direction(&script)];
    terminal_wait_idle(terminal);
    terminal_send(terminal, last, 1);
    terminal_wait_idle(terminal);
    terminal_type(terminal, last + 1);
    fixture_assert_in_step(terminal, &script);
    terminal_close(terminal);
}

static void an_arrow_split_in_two_is_one_move(void **state)
{
    (void)state;
    for (size_t term = 0; term < FULL_SCREEN_TERMS; term++) {
        struct terminal *terminal = OPEN_GAME(.argv = GUARDED, .term = full_screen_terms[term]);
        struct script script;
        script_begin(&script, MODE_CRYPT, FIXTURE_SEED);
        terminal_press(terminal, term % 2 == 0 ? "\033[" : "\033O");
        terminal_type(terminal, (const char[]){"ABDC"[fixture_next_direction(&script)], '\0'});
        fixture_assert_in_step(terminal, &script);
        terminal_close(terminal);
    }
}

static void unknown_sequences_pastes_and_the_wheel_do_nothing(void **state)
{
    (void)state;
    for (size_t term = 0; term < FULL_SCREEN_TERMS; term++) {
        struct terminal *terminal = OPEN_GAME(.argv = UNGUARDED, .term = full_screen_terms[term]);
        struct script script;
        script_begin(&script, MODE_CRYPT, FIXTURE_SEED);
        terminal_type(terminal, "\033[1;5A\033[1;5B\033[1;3C\033[1;3D\033[?62;4c\033[[B\033[[D"
                                "\033]11;rgb:dada/adad/dddd\033\\\033w\033s\033a\033d\033[24;80R"
                                "\033[M`da\033[Maws");
        terminal_paste(terminal, prose);
        terminal_wheel(terminal, -1);
        terminal_wheel(terminal, 1);
        terminal_type(terminal, script_next(&script));
        fixture_assert_in_step(terminal, &script);
        terminal_close(terminal);
    }
}

static void a_paste_without_brackets_does_nothing(void **state)
{
    (void)state;
    struct terminal *terminal = OPEN_GAME(.argv = GUARDED, .term = "vt100");
    terminal_type(terminal, prose);
    assert_int_equal(fixture_actions_saved(terminal), 0);
    terminal_type(terminal, "a walk" TYPE_CONTROL_C);
    assert_int_equal(terminal_wait_exit(terminal), 0);
    assert_int_equal(fixture_actions_saved(terminal), 0);
    terminal_close(terminal);
}

static void a_seed_can_be_pasted_with_brackets_or_without(void **state)
{
    (void)state;
    struct terminal *terminal = OPEN_GAME(.argv = GUARDED);
    terminal_type(terminal, TYPE_ESCAPE);
    terminal_click_on(terminal, "Enter a seed");
    terminal_paste(terminal, "0xA");
    terminal_wait_for(terminal, "0xA");
    terminal_type(terminal, "1B2C3" TYPE_ENTER);
    terminal_wait_for(terminal, "Seed A1B2C3");
    terminal_type(terminal, TYPE_CONTROL_C);
    assert_int_equal(terminal_wait_exit(terminal), 0);
    terminal_close(terminal);
}

static void without_the_guard_every_key_of_one_long_write_is_played(void **state)
{
    (void)state;
    struct terminal *terminal = OPEN_GAME(.argv = UNGUARDED);
    struct script script;
    struct text typed = TEXT_OF_SIZE(2048);
    script_begin(&script, MODE_CRYPT, FIXTURE_SEED);
    for (size_t move = 0; move < 1100; move++)
        text_add(&typed, "%s", forms[move % 5][fixture_next_direction(&script)]);
    text_add(&typed, "Qy");
    terminal_type(terminal, typed.bytes);
    assert_int_equal(terminal_wait_exit(terminal), 0);
    assert_int_equal(fixture_actions_saved(terminal), 1100);
    terminal_close(terminal);
}

static void a_held_key_stops_at_a_new_floor(void **state)
{
    (void)state;
    struct script script;
    script_begin(&script, MODE_CRYPT, FIXTURE_SEED);
    struct terminal *terminal = OPEN_GAME(.argv = GUARDED);
    enum direction direction = fixture_next_direction(&script);
    /* Two forms of each key take turns, so that no move on the way is a repeat. */
    for (size_t move = 0; !script.left_stage; move++) {
        terminal_press(terminal, forms[move % 2 == 0 ? 2 : 4][direction]);
        direction = fixture_next_direction(&script);
    }
    char held[31] = {0};
    memset(held, forms[0][direction][0], sizeof held - 1);
    terminal_type(terminal, held);
    terminal_wait_for(terminal, "Floor 2");
    fixture_assert_in_step(terminal, &script);
    terminal_close(terminal);
}

/* Plays on in one direction until the next step would hurt. Fails if something else comes first. */
static bool walks_into_harm(struct script *script, enum action step)
{
    while (game_try(&script->game, step).refusal == REFUSAL_NONE && !script->left_stage) {
        if (game_try(&script->game, step).damage > 0)
            return game_standing(&script->game).turn > 0;
        script_play(script, step);
    }
    return false;
}

static void a_held_key_stops_before_a_move_that_hurts(void **state)
{
    (void)state;
    struct script script;
    uint32_t seed = 0;
    do
        script_begin(&script, MODE_CRYPT, ++seed);
    while (!walks_into_harm(&script, ACTION_RIGHT));
    struct text hex = TEXT_OF_SIZE(8);
    text_add(&hex, "%X", seed);

    struct terminal *terminal = OPEN_GAME(.argv = LIST(GAME_PROGRAM, "--seed", hex.bytes));
    terminal_type(terminal, "dddddddddddddddddddddddddddddddddddddddddddddddddd");
    terminal_wait_for(terminal, "Held key dropped");
    fixture_assert_in_step(terminal, &script);
    terminal_close(terminal);
}

static void escape_opens_the_menu_by_itself_and_closes_it(void **state)
{
    (void)state;
    for (size_t term = 0; term < FULL_SCREEN_TERMS; term++) {
        struct terminal *terminal = OPEN_GAME(.argv = GUARDED, .term = full_screen_terms[term]);
        terminal_type(terminal, TYPE_ESCAPE);
        terminal_wait_for(terminal, MENU_TEXT);
        terminal_type(terminal, TYPE_ESCAPE);
        terminal_wait_gone(terminal, MENU_TEXT);
        assert_int_equal(fixture_actions_saved(terminal), 0);
        terminal_close(terminal);
    }
}

/* tmux holds Esc for its escape-time, and sends it in one write with the key that follows. */
static void escape_and_a_key_in_one_write_close_help_and_move(void **state)
{
    (void)state;
    struct terminal *terminal = OPEN_GAME(.argv = GUARDED, .term = "tmux-256color");
    struct script script;
    script_begin(&script, MODE_CRYPT, FIXTURE_SEED);
    terminal_type(terminal, "?");
    terminal_wait_for(terminal, "Move up");
    terminal_type(terminal, (const char[]){'\033', "wsad"[fixture_next_direction(&script)], '\0'});
    terminal_wait_gone(terminal, "Move up");
    fixture_assert_in_step(terminal, &script);
    terminal_close(terminal);
}

static void letters_of_another_layout_or_an_input_method_say_which_keys_move(void **state)
{
    (void)state;
    struct terminal *terminal = OPEN_GAME(.argv = GUARDED);
    terminal_type(terminal, "ы");
    terminal_wait_for(terminal, "Ы is unbound here: WASD / arrows move");
    terminal_type(terminal, "こんにちは世界");
    terminal_wait_for(terminal, "That key is unbound here: WASD / arrows move");
    assert_int_equal(fixture_actions_saved(terminal), 0);
    terminal_close(terminal);
}

static void the_click_that_brings_focus_plays_no_move(void **state)
{
    (void)state;
    struct terminal *terminal = OPEN_GAME(.argv = GUARDED);
    const struct terminal_place cursor = terminal_cursor(terminal);
    terminal_press(terminal, "\033[O");
    terminal_click(terminal, cursor.column + 2, cursor.row);
    terminal_type(terminal, "\033[I");
    assert_int_equal(fixture_actions_saved(terminal), 0);
    terminal_close(terminal);
}

static void a_late_tail_of_an_arrow_is_no_command(void **state)
{
    (void)state;
    struct terminal *terminal = OPEN_GAME(.argv = UNGUARDED);
    struct script script;
    script_begin(&script, MODE_CRYPT, FIXTURE_SEED);
    terminal_type(terminal, TYPE_ESCAPE);
    terminal_wait_for(terminal, MENU_TEXT);
    terminal_type(terminal, TYPE_ESCAPE);
    terminal_wait_gone(terminal, MENU_TEXT);
    terminal_type(terminal, "OD");
    terminal_type(terminal, script_next(&script));
    fixture_assert_in_step(terminal, &script);
    terminal_close(terminal);
}

static void no_movement_key_confirms_a_question(void **state)
{
    (void)state;
    struct terminal *terminal = OPEN_GAME(.argv = UNGUARDED);
    for (size_t form = 0; form < COUNT_OF(forms); form++) {
        for (enum direction direction = 0; direction < DIRECTION_COUNT; direction++) {
            terminal_type(terminal, "q");
            terminal_press(terminal, forms[form][direction]);
            terminal_press(terminal, "n");
        }
    }
    assert_int_equal(fixture_actions_saved(terminal), 0);
    terminal_type(terminal, "qy");
    assert_int_equal(terminal_wait_exit(terminal), 0);
    terminal_close(terminal);
}

static void shift_with_an_arrow_dashes_in_the_tower(void **state)
{
    (void)state;
    struct terminal *terminal = OPEN_GAME(.argv = CRYPT("--mode", "tower", "--set", "tiles=2x1"));
    struct script script;
    script_begin(&script, MODE_TOWER, FIXTURE_SEED);
    enum action dash = ACTION_DASH_UP;
    while (game_try(&script.game, dash).refusal != REFUSAL_NONE)
        dash++;
    assert_true(action_is_dash(dash));
    terminal_type(terminal, script_play(&script, dash));
    fixture_assert_in_step(terminal, &script);
    terminal_close(terminal);
}

static struct terminal_place beside_cursor(struct terminal *terminal, enum direction direction)
{
    const struct terminal_place cursor = terminal_cursor(terminal);
    const struct point step = direction_offset(direction);
    return (struct terminal_place){cursor.column + 2 * step.x, cursor.row + step.y};
}

static void a_click_beside_the_player_steps_there_in_either_form_of_report(void **state)
{
    (void)state;
    for (size_t term = 0; term < FULL_SCREEN_TERMS; term++) {
        struct terminal *terminal = OPEN_GAME(.argv = UNGUARDED, .term = full_screen_terms[term]);
        struct script script;
        script_begin(&script, MODE_CRYPT, FIXTURE_SEED);
        struct terminal_place place = beside_cursor(terminal, fixture_next_direction(&script));
        terminal_click(terminal, place.column, place.row);
        fixture_assert_in_step(terminal, &script);

        place = beside_cursor(terminal, fixture_next_direction(&script));
        struct text legacy = TEXT_OF_SIZE(8);
        text_add(&legacy, "\033[M %c%c", '!' + place.column, '!' + place.row);
        terminal_type(terminal, legacy.bytes);
        fixture_assert_in_step(terminal, &script);
        terminal_close(terminal);
    }
}

static void with_the_mouse_off_the_wheel_is_not_turned_into_arrows(void **state)
{
    (void)state;
    struct terminal *terminal = OPEN_GAME(.argv = CRYPT("--set", "mouse=off"));
    assert_false(terminal_modes(terminal).mouse);
    terminal_wait_output(terminal, "\033[?1007s\033[?1007l");
    terminal_type(terminal, TYPE_CONTROL_C);
    terminal_wait_output(terminal, "\033[?1007r");
    terminal_close(terminal);
}

static bool mouse_is_off(struct terminal *terminal, void *context)
{
    (void)context;
    return !terminal_modes(terminal).mouse;
}

static void the_mouse_setting_takes_effect_at_once(void **state)
{
    (void)state;
    struct terminal *terminal = OPEN_GAME(.argv = GUARDED);
    terminal_type(terminal, TYPE_ESCAPE);
    terminal_click_on(terminal, MENU_TEXT);
    terminal_click_on(terminal, "Mouse");
    terminal_wait_until(terminal, "mouse reporting to end", mouse_is_off, NULL);
    terminal_type(terminal, TYPE_CONTROL_C);
    assert_int_equal(terminal_wait_exit(terminal), 0);
    terminal_assert_restored(terminal);
    terminal_close(terminal);
}

static void control_s_does_not_freeze_the_game(void **state)
{
    (void)state;
    struct terminal *terminal = OPEN_GAME(.argv = GUARDED);
    terminal_press(terminal, "\023\034");
    terminal_type(terminal, TYPE_ESCAPE);
    terminal_wait_for(terminal, MENU_TEXT);
    terminal_close(terminal);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_form_of_the_movement_keys_works_on_every_terminal),
        cmocka_unit_test(keys_of_another_alphabet_work_with_caps_lock_and_when_split),
        cmocka_unit_test(an_arrow_split_in_two_is_one_move),
        cmocka_unit_test(unknown_sequences_pastes_and_the_wheel_do_nothing),
        cmocka_unit_test(a_paste_without_brackets_does_nothing),
        cmocka_unit_test(a_seed_can_be_pasted_with_brackets_or_without),
        cmocka_unit_test(without_the_guard_every_key_of_one_long_write_is_played),
        cmocka_unit_test(a_held_key_stops_at_a_new_floor),
        cmocka_unit_test(a_held_key_stops_before_a_move_that_hurts),
        cmocka_unit_test(escape_opens_the_menu_by_itself_and_closes_it),
        cmocka_unit_test(escape_and_a_key_in_one_write_close_help_and_move),
        cmocka_unit_test(letters_of_another_layout_or_an_input_method_say_which_keys_move),
        cmocka_unit_test(the_click_that_brings_focus_plays_no_move),
        cmocka_unit_test(a_late_tail_of_an_arrow_is_no_command),
        cmocka_unit_test(no_movement_key_confirms_a_question),
        cmocka_unit_test(shift_with_an_arrow_dashes_in_the_tower),
        cmocka_unit_test(a_click_beside_the_player_steps_there_in_either_form_of_report),
        cmocka_unit_test(with_the_mouse_off_the_wheel_is_not_turned_into_arrows),
        cmocka_unit_test(the_mouse_setting_takes_effect_at_once),
        cmocka_unit_test(control_s_does_not_freeze_the_game),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
