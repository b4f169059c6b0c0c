#include "e2e/terminal/fixture.h"

#include "engine/random.h"

#define OPEN_MENU TYPE_ESCAPE, "=Settings"
#define DIE "*"
#define WIN "^"

/* Each step is keys to type, "=TEXT" to wait for, ">TEXT" to click on, DIE or WIN. */
static const struct tour {
    enum mode mode;
    const char *steps[8];
} tours[] = {
    {MODE_CRYPT, {"sd", "=Floor 1"}},
    {MODE_CRYPT, {"xs", "=Looking"}},
    {MODE_CRYPT, {"?", "=Help"}},
    {MODE_CRYPT, {"sq", "=Esc"}},
    {MODE_CRYPT, {OPEN_MENU}},
    {MODE_CRYPT, {OPEN_MENU, ">Daily", "=Today's crypt"}},
    {MODE_CRYPT, {OPEN_MENU, ">Enter a seed", "2BE", "=> 2BE"}},
    {MODE_CRYPT, {"s", OPEN_MENU, ">Unfinished runs", "=2BE569"}},
    {MODE_CRYPT, {OPEN_MENU, ">Settings", "=Theme"}},
    {MODE_CRYPT, {OPEN_MENU, ">Settings", ">Keys", "=Move up"}},
    {MODE_CRYPT, {OPEN_MENU, ">Codex", "=Enemies"}},
    {MODE_CRYPT, {DIE, "=RUN ENDED"}},
    {MODE_CRYPT, {DIE, "v+++ ", "=End"}},
    {MODE_CRYPT, {DIE, "v", "=try it"}},
    {MODE_CRYPT, {DIE, "c", "=from mistakes"}},
    {MODE_CRYPT, {DIE, OPEN_MENU, ">Scores", "=Esc"}},
    {MODE_CRYPT, {DIE, OPEN_MENU, ">Past runs", "=Esc"}},
    {MODE_CRYPT, {DIE, OPEN_MENU, ">Statistics", "=Esc"}},
    {MODE_TOWER, {"s", "=Dash ready"}},
    {MODE_TOWER, {"xx", "=Looking"}},
    {MODE_TOWER, {"ps", "=Preview"}},
    {MODE_TOWER, {"b", "=Esc"}},
    {MODE_TOWER, {DIE, "=RUN ENDED"}},
    {MODE_TOWER, {WIN, "=VICTORY"}},
};

static enum action most_harmful(const struct game *game, struct stream *dice)
{
    enum action chosen = ACTION_COUNT;

    while (chosen == ACTION_COUNT || game_try(game, chosen).refusal != REFUSAL_NONE)
        chosen = stream_below(dice, game->setup.mode == MODE_CRYPT ? ACTION_DASH_UP : ACTION_TAKE);
    for (enum action action = 0; action < ACTION_TAKE; action++) {
        if (game_try(game, action).damage > game_try(game, chosen).damage)
            chosen = action;
    }
    return chosen;
}

/* Finds a fight, and walks into every blow. */
static void die(struct terminal *terminal, enum mode mode)
{
    struct text keys = TEXT_OF_SIZE(4096);
    struct stream dice = {.key = 3};
    struct script script;

    script_begin(&script, mode, FIXTURE_SEED);
    while (game_standing(&script.game).status == STATUS_PLAYING && !keys.cut) {
        const bool fighting = game_standing(&script.game).enemies > 0;

        text_add(&keys, "%s",
                 fighting ? script_play(&script, most_harmful(&script.game, &dice))
                          : script_next(&script));
    }
    terminal_press(terminal, keys.bytes);
    terminal_wait_for(terminal, "RUN ENDED");
}

/* The expert wins most runs, and each try makes other choices between equals. */
static const char *winning_keys(void)
{
    static char bytes[16384];
    struct script script;

    for (uint32_t dice = 0; bytes[0] == '\0' && dice < 10; dice++) {
        struct text keys = text_in(bytes, sizeof bytes);

        script_begin(&script, MODE_TOWER, FIXTURE_SEED);
        script.bot = bot_new(SKILL_EXPERT, dice);
        while (game_standing(&script.game).status == STATUS_PLAYING && !keys.cut)
            text_add(&keys, "%s", script_next(&script));
        if (game_standing(&script.game).status != STATUS_WON)
            bytes[0] = '\0';
    }
    assert_string_not_equal(bytes, "");
    return bytes;
}

static struct terminal *take_tour(const struct tour *tour, int32_t columns, int32_t rows)
{
    struct terminal *terminal =
        OPEN_GAME(.argv = CRYPT("--set", "repeat_guard=off", "--mode", mode_name(tour->mode)),
                  .columns = columns, .rows = rows);

    for (const char *const *step = tour->steps; *step != NULL; step++) {
        if (strcmp(*step, DIE) == 0)
            die(terminal, tour->mode);
        else if (strcmp(*step, WIN) == 0)
            terminal_press(terminal, winning_keys());
        else if (**step == '=')
            terminal_wait_for(terminal, *step + 1);
        else if (**step == '>')
            terminal_click_on(terminal, *step + 1);
        else
            terminal_type(terminal, *step);
        terminal_wait_idle(terminal);
    }
    return terminal;
}

static void storm(struct terminal *terminal, struct stream *dice)
{
    static const int32_t extremes[][2] = {{1, 1},   {300, 100}, {29, 22},
                                          {30, 22}, {300, 1},   {1, 100}};

    for (uint32_t i = 0; i < sample_size(10, 100); i++) {
        const int32_t columns = (int32_t)stream_between(dice, 1, 300);
        const int32_t rows = (int32_t)stream_between(dice, 1, 100);
        const bool extreme = i < COUNT_OF(extremes);

        terminal_resize(terminal, extreme ? extremes[i][0] : columns,
                        extreme ? extremes[i][1] : rows);
        if (extreme || i % 3 == 0)
            terminal_wait_idle(terminal);
    }
}

static void a_storm_of_resizes_on_any_screen_spends_no_turn_and_leaves_no_trace(void **state)
{
    static const int32_t sizes[][2] = {{80, 24}, {64, 31}, {120, 44}, {91, 27}};
    struct stream dice = {.key = 1};

    (void)state;
    for (size_t i = 0; i < COUNT_OF(tours); i++) {
        const int32_t *size = sizes[i % COUNT_OF(sizes)];
        struct terminal *stormed = take_tour(&tours[i], 70, 25);
        const uint32_t actions = fixture_actions_saved(stormed);

        storm(stormed, &dice);
        terminal_resize(stormed, size[0], size[1]);

        struct terminal *fresh = take_tour(&tours[i], size[0], size[1]);

        fixture_wait_alike(stormed, fresh, size[0], size[1]);
        assert_int_equal(fixture_actions_saved(stormed), actions);
        terminal_type(stormed, TYPE_CONTROL_C);
        assert_int_equal(terminal_wait_exit(stormed), 0);
        terminal_close(stormed);
        terminal_close(fresh);
    }
}

static void a_floor_can_be_passed_by_tapping_the_pad(void **state)
{
    static const char *const arrows[DIRECTION_COUNT] = {"↑", "↓", "←", "→"};
    struct terminal *terminal = OPEN_GAME(.argv = GUARDED, .columns = 30, .rows = 30);
    struct script script;

    (void)state;
    script_begin(&script, MODE_CRYPT, FIXTURE_SEED);
    while (!script.left_stage)
        terminal_click_on(terminal, arrows[fixture_next_direction(&script)]);
    terminal_wait_for(terminal, "Floor 2");
    fixture_assert_in_step(terminal, &script);
    terminal_close(terminal);
}

/* The status line has some of the same words, so look only beside the pad. */
static void tap_button(struct terminal *terminal, const char *label)
{
    for (int32_t row = 24; row < 30; row++) {
        for (int32_t column = 0; column < 30; column++) {
            int32_t length = 0;

            while (column + length < 30 && label[length] != '\0' &&
                   terminal_cell(terminal, column + length, row).character ==
                       (uint32_t)label[length])
                length++;
            if (label[length] == '\0') {
                terminal_click(terminal, column, row);
                return;
            }
        }
    }
    terminal_fail(terminal, "there is no button", label);
}

static void the_towers_verbs_answer_to_taps(void **state)
{
    struct terminal *terminal =
        OPEN_GAME(.argv = CRYPT("--mode", "tower", "--set", "repeat_guard=off"), .columns = 30,
                  .rows = 30);
    struct script script;

    (void)state;
    script_begin(&script, MODE_TOWER, FIXTURE_SEED);
    while (game_standing(&script.game).enemies == 0)
        terminal_press(terminal, script_next(&script));

    const uint32_t actions = fixture_actions_saved(terminal);

    tap_button(terminal, "Charge");
    terminal_wait_for(terminal, "Charge ■□");
    tap_button(terminal, "Slam");
    terminal_wait_for(terminal, "Charge □□");
    assert_int_equal(fixture_actions_saved(terminal), actions + 2);
    terminal_close(terminal);
}

static void the_death_screen_starts_a_new_run_on_a_tap_at_the_least_size(void **state)
{
    struct terminal *terminal = OPEN_GAME(.argv = UNGUARDED, .columns = 30, .rows = 22);

    (void)state;
    die(terminal, MODE_CRYPT);
    terminal_wait_for(terminal, "Press R or tap NEW RUN");
    terminal_click_on(terminal, "R NEW RUN");
    terminal_wait_for(terminal, "The crypt rearranged itself");
    terminal_close(terminal);
}

static void a_key_skips_the_animation(void **state)
{
    struct terminal *terminal =
        OPEN_GAME(.argv = CRYPT("--mode", "tower", "--set", "repeat_guard=off"));

    (void)state;
    terminal_press(terminal, "e .");
    assert_int_equal(fixture_actions_saved(terminal), 3);
    assert_false(terminal_shows(terminal, "▒"));
    terminal_type(terminal, "e ");
    terminal_wait_output(terminal, "▒");
    terminal_wait_gone(terminal, "▒");
    terminal_close(terminal);
}

static void no_cell_is_left_in_the_terminals_own_background(void **state)
{
    static const char *const terms[] = {"xterm-256color", "tmux-256color", "screen", "linux"};

    (void)state;
    for (size_t i = 0; i < COUNT_OF(terms); i++) {
        struct terminal *terminal = OPEN_GAME(.argv = UNGUARDED, .term = terms[i]);

        terminal_press(terminal, "??");
        for (int32_t cell = 0; cell < 80 * 24; cell++)
            assert_int_not_equal(terminal_cell(terminal, cell % 80, cell / 80).background,
                                 CELL_DEFAULT_COLOUR);
        terminal_close(terminal);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_storm_of_resizes_on_any_screen_spends_no_turn_and_leaves_no_trace),
        cmocka_unit_test(a_floor_can_be_passed_by_tapping_the_pad),
        cmocka_unit_test(the_towers_verbs_answer_to_taps),
        cmocka_unit_test(the_death_screen_starts_a_new_run_on_a_tap_at_the_least_size),
        cmocka_unit_test(a_key_skips_the_animation),
        cmocka_unit_test(no_cell_is_left_in_the_terminals_own_background),
    };

    return cmocka_run_group_tests(tests, NULL, NULL);
}
