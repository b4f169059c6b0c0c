/* A run in play: keys, travel, looking and the assists. */
#include <string.h>

#include "app/play/play.h"
#include "app/player.h"
#include "bots/hint.h"
#include "frontend/frontend.h"

static enum action a_safe_step(struct player *player)
{
    const struct view *view = view_of(player);
    enum action step = ACTION_UP;

    while (!view->prospects[step].legal || view->prospects[step].damage > 0)
        step++;
    assert_true(action_is_step(step));
    return step;
}

static void a_first_launch_is_in_run_1_of_the_crypt(void **state)
{
    struct player *player = *state;

    player_sit(player, (struct opening){0});

    const struct view *view = view_of(player);

    assert_null(view->panel);
    assert_int_equal(view->game->setup.mode, MODE_CRYPT);
    assert_string_equal(view->run, "Run 1");
    assert_string_equal(view->stage, "Floor 1");
    assert_string_equal(view->hints[0].keys,
                        "WASD / arrows to move · R to reroll after death · reach the golden gate");
    assert_string_equal(messages_of(player), "");
    let_pass(player, 1);
    let_pass(player, 1000);
    assert_int_equal(session_deadline(player->session), NO_DEADLINE);
}

static void the_view_lists_the_floors_passed_and_recent_messages(void **state)
{
    struct player *player = *state;

    player_sit_on(player, MODE_CRYPT, USUAL_SEED);

    const uint32_t first_par = view_of(player)->standing.deal.par;

    assert_int_equal(view_of(player)->passed_count, 0);
    pass_floors(player, 2);

    const struct view *view = view_of(player);

    assert_int_equal(view->passed_count, 2);
    assert_int_equal(view->passed[0].number, 2);
    assert_int_equal(view->passed[1].par, first_par);
    assert_int_equal(view->passed[0].turns + view->passed[1].turns, view->standing.turn);
    assert_non_null(view->recent[0]);
}

static void every_family_of_keys_moves_in_either_case(void **state)
{
    static const keycode keys[][DIRECTION_COUNT] = {
        {'w', 's', 'a', 'd'},
        {'W', 'S', 'A', 'D'},
        {'k', 'j', 'h', 'l'},
        {'K', 'J', 'H', 'L'},
        {'8', '2', '4', '6'},
        {KEYCODE_UP, KEYCODE_DOWN, KEYCODE_LEFT, KEYCODE_RIGHT},
        {KEYCODE_SHIFT_UP, KEYCODE_SHIFT_DOWN, KEYCODE_SHIFT_LEFT, KEYCODE_SHIFT_RIGHT},
    };
    struct player *player = *state;

    for (size_t family = 0; family < sizeof keys / sizeof keys[0]; family++) {
        for (enum direction direction = 0; direction < DIRECTION_COUNT; direction++) {
            player_sit_on(player, MODE_CRYPT, USUAL_SEED);
            press_key(player, keys[family][direction]);
            assert_true(point_equal(view_of(player)->cursor, point_step(grid_centre(), direction)));
        }
    }
}

static void a_gate_shows_two_messages_and_leaves_the_rest_for_the_help(void **state)
{
    struct player *player = *state;

    player_sit_on(player, MODE_CRYPT, USUAL_SEED);
    pass_floors(player, 1);
    assert_int_equal(view_of(player)->messages->count, 2);
    assert_contains(messages_of(player),
                    "You found the exit — new floor!|Floor 2: the pattern changed");
    press(player, "?");
    assert_contains(all_words_of(player), ": in par");
    assert_contains(all_words_of(player), "a wraith that will step into your strike");
    assert_null(strstr(all_words_of(player), "Personal best"));
    player_sit_on(player, MODE_CRYPT, USUAL_SEED + 1);
    pass_floors(player, 3);
    press(player, "?");
    assert_contains(all_words_of(player), "Personal best: floor 3");
    assert_null(strstr(all_words_of(player), "Personal best: floor 4"));
}

static void cornered_is_said_exactly_when_every_move_hurts(void **state)
{
    struct player *player = *state;
    struct stream dice = {.key = 3};
    uint32_t times = 0;

    for (uint32_t seed = 0; times < 3; seed++) {
        player_sit_on(player, MODE_CRYPT, seed);
        while (view_of(player)->ending == NULL && view_of(player)->standing.turn < 100) {
            bool cornered = true;

            for (enum action action = 0; action < ACTION_COUNT; action++) {
                const struct prospect prospect = view_of(player)->prospects[action];

                cornered &= !prospect.legal || prospect.damage > 0;
            }
            assert_int_equal(strstr(messages_of(player), "Cornered") != NULL, cornered);
            times += cornered;

            const enum action step = stream_below(&dice, DIRECTION_COUNT);

            if (view_of(player)->prospects[step].legal)
                press_key(player, key_for(step));
        }
    }
}

static void a_marked_move_costs_what_it_says_and_the_first_claw_teaches(void **state)
{
    struct player *player = *state;

    for (uint32_t run = 0; run < 2; run++) {
        player_sit_on(player, MODE_CRYPT, USUAL_SEED);

        const enum action harmful = approach_harm(player);
        const uint32_t left =
            view_of(player)->standing.hp - view_of(player)->prospects[harmful].damage;

        press_key(player, key_for(harmful));
        assert_int_equal(view_of(player)->standing.hp, left);
        assert_contains(messages_of(player), "A wraith claws you");
        assert_int_equal(strstr(messages_of(player), "step next to you, then strike") != NULL,
                         run == 0);
    }
}

static void repeated_messages_are_counted(void **state)
{
    struct player *player = *state;

    for (uint32_t seed = 0;; seed++) {
        assert_true(seed < 200);
        player_sit_on(player, MODE_CRYPT, seed);

        const enum action harmful = approach_harm(player);

        if (view_of(player)->prospects[harmful].damage == 2) {
            give(player, (enum command)harmful);
            break;
        }
    }
    assert_contains(messages_of(player), "A wraith claws you ×2");
    press(player, "?");
    assert_contains(all_words_of(player), "A wraith claws you ×2");
}

static void r_does_nothing_while_alive_and_new_run_asks(void **state)
{
    struct player *player = *state;

    player_sit_on(player, MODE_CRYPT, USUAL_SEED);
    press(player, "rtmv");
    assert_string_equal(view_of(player)->run, "Run 1");
    assert_null(view_of(player)->panel);
    give(player, COMMAND_NEW_RUN);
    assert_string_equal(panel_name_of(player), "new-run");
    press(player, "y");
    assert_string_equal(view_of(player)->run, "Run 2");
}

static void the_wait_key_says_that_rules_1_of_the_crypt_have_no_wait(void **state)
{
    struct player *player = *state;

    player_sit(player, (struct opening){.setup.rules = 1});
    press(player, ".");
    assert_contains(messages_of(player), "The crypt has only up, down, left and right");
    assert_int_equal(view_of(player)->standing.turn, 0);
}

static void only_y_confirms_quitting(void **state)
{
    struct player *player = *state;

    player_sit_on(player, MODE_CRYPT, USUAL_SEED);
    press(player, "q\r");
    assert_string_equal(panel_name_of(player), "");
    press(player, "qqwasdhjkl8246 ");
    assert_string_equal(panel_name_of(player), "quit");
    press(player, "n");
    assert_string_equal(panel_name_of(player), "");
    assert_int_equal(view_of(player)->standing.turn, 0);
    press(player, "QY");
    assert_true(session_is_over(player->session));
}

static void y_does_not_confirm_when_it_is_bound_to_a_step(void **state)
{
    struct player *player = *state;

    player_configure(player, "key_left = y\n");
    player_sit_on(player, MODE_CRYPT, USUAL_SEED);
    press(player, "qy");
    assert_false(session_is_over(player->session));
    press_key(player, KEYCODE_CONTROL_C);
    assert_true(session_is_over(player->session));
}

static void a_hidden_game_takes_nothing_but_quitting(void **state)
{
    struct player *player = *state;

    player_sit_on(player, MODE_CRYPT, USUAL_SEED);
    session_set_hidden(player->session, true);
    press(player, "wasdgy");
    give(player, COMMAND_UP);
    assert_int_equal(view_of(player)->standing.turn, 0);
    assert_false(session_is_over(player->session));
    press(player, "qy");
    assert_true(session_is_over(player->session));
}

static void a_paste_or_the_wheel_never_moves_the_player(void **state)
{
    struct player *player = *state;

    player_sit_on(player, MODE_CRYPT, USUAL_SEED);
    session_paste(player->session, 'w', player->now);
    session_paste(player->session, 'a', player->now);
    assert_string_equal(messages_of(player), "Pasted text ignored");
    session_scroll(player->session, 1, player->now);
    press(player, "q");
    session_paste(player->session, 'y', player->now);
    assert_int_equal(view_of(player)->standing.turn, 0);
    assert_false(session_is_over(player->session));
}

static void a_click_steps_toward_the_tile(void **state)
{
    struct player *player = *state;

    player_sit_on(player, MODE_CRYPT, USUAL_SEED);
    session_click(player->session, (struct click){CLICK_TILE, .tile = {15, 10}}, player->now);
    assert_true(point_equal(view_of(player)->cursor, point_at(14, 9)));
    session_click(player->session, (struct click){CLICK_TILE, .tile = {14, 9}}, player->now);
    assert_int_equal(view_of(player)->standing.turn, 1);
}

static void travel_never_hurts_and_says_why_it_stops(void **state)
{
    struct player *player = *state;
    uint32_t steps = 0;

    for (uint32_t seed = 0; seed < sample_size(20, 300); seed++) {
        player_sit_on(player, MODE_CRYPT, seed);
        press(player, seed % 2 == 0 ? "g" : "o");
        let_pass(player, 60000);

        const struct view *view = view_of(player);

        assert_int_equal(session_deadline(player->session), NO_DEADLINE);
        assert_int_equal(view->standing.hp, 3);
        assert_true(view->messages->count > 0);
        steps += view->standing.turn;
    }
    assert_true(steps > 0);
}

static void any_other_key_stops_a_walk_and_does_no_more(void **state)
{
    struct player *player = *state;

    player_sit_on(player, MODE_TOWER, 1);
    press(player, "g");
    press_after(player, 'g', 1);
    assert_int_not_equal(session_deadline(player->session), NO_DEADLINE);
    press_after(player, '.', 1);
    let_pass(player, 1000);
    assert_int_equal(view_of(player)->standing.turn, 1);
}

static void take_typed_during_a_walk_is_played_at_its_end(void **state)
{
    struct player *player = *state;

    player_sit_on(player, MODE_TOWER, 1);
    press(player, "g");
    assert_int_equal(view_of(player)->standing.turn, 1);
    press_after(player, KEYCODE_ENTER, 1);
    assert_int_equal(view_of(player)->standing.stage_turn, 0);
    assert_true(view_of(player)->standing.enemies > 0);
}

static void looking_visits_each_thing_and_spends_no_turn(void **state)
{
    struct player *player = *state;
    uint32_t wraiths = 0;

    player_sit_on(player, MODE_CRYPT, USUAL_SEED);
    for (press(player, "x"); view_of(player)->focus == FOCUS_LOOK; press(player, "x"))
        wraiths += strstr(view_of(player)->caption, " wraith, ") != NULL;
    assert_int_equal(wraiths, view_of(player)->standing.enemies);
    press_key(player, keycode_parse("tab"));
    press(player, "wwwwwwwwwwwwwwwwwwww");
    assert_int_equal(view_of(player)->cursor.y, 0);
    assert_string_equal(view_of(player)->caption, "Wall.");
    press_key(player, KEYCODE_ESCAPE);
    assert_int_equal(view_of(player)->focus, FOCUS_PLAY);
    assert_int_equal(view_of(player)->standing.turn, 0);
}

static void assists_are_off_until_they_are_set(void **state)
{
    struct player *player = *state;

    player_sit_on(player, MODE_CRYPT, USUAL_SEED);
    press(player, "di");
    assert_contains(messages_of(player), "turn them on in the settings");
    press(player, "u");
    assert_int_equal(view_of(player)->standing.turn, 1);
    assert_string_equal(view_of(player)->tags, "");
}

static void the_gentle_preset_gives_every_assist(void **state)
{
    struct player *player = *state;
    bool saw_trap = false;

    player_configure(player, "gentle = yes\n");
    player_sit_on(player, MODE_CRYPT, USUAL_SEED);
    assert_int_equal(view_of(player)->standing.max_hp, 5);
    assert_string_equal(view_of(player)->tags, "Assisted");
    give(player, (enum command)a_safe_step(player));
    press(player, "u");
    assert_int_equal(view_of(player)->standing.turn, 0);
    while (view_of(player)->standing.floor < 8) {
        enum action hinted = 0;

        press(player, "i");
        for (enum action step = 0; action_is_step(step); step++) {
            hinted = view_of(player)->prospects[step].hinted ? step : hinted;
            saw_trap |= view_of(player)->prospects[step].trap;
            assert_int_equal(view_of(player)->prospects[step].trap,
                             action_set_has(traps_find(view_of(player)->game), step));
        }
        assert_contains(messages_of(player), action_name(hinted));
        give(player, (enum command)hinted);
    }
    assert_int_equal(view_of(player)->standing.hp, 5);
    assert_true(saw_trap);
}

static void an_unbound_letter_says_so_and_names_the_keys_that_move(void **state)
{
    struct player *player = *state;

    for (enum mode mode = 0; mode < MODE_COUNT; mode++) {
        player_sit_on(player, mode, USUAL_SEED);
        press(player, "z");
        assert_contains(messages_of(player), "Z is unbound here: WASD / arrows move");
        press_key(player, U'ы');
        assert_contains(messages_of(player), " is unbound here: WASD / arrows move");
        assert_null(strstr(messages_of(player), "Z is"));
        session_paste(player->session, U'あ', player->now);
        assert_contains(messages_of(player), "That key is unbound here: WASD / arrows move");
        press(player, "\033m");
        assert_contains(all_words_of(player), "M is unbound here");
        assert_int_equal(view_of(player)->standing.turn, 0);
    }
    player_configure(player, "key_up = y\n");
    player_sit_on(player, MODE_CRYPT, USUAL_SEED);
    press(player, "w");
    assert_string_equal(messages_of(player), "W is unbound here: YASD / arrows move");
}

static void ignored_input_is_one_message_and_leaves_the_news(void **state)
{
    struct player *player = *state;

    player_sit_on(player, MODE_CRYPT, USUAL_SEED);
    pass_floors(player, 1);

    const uint32_t news = view_of(player)->messages->count;

    for (const char *key = "zcmzv"; *key != '\0'; key++)
        press_after(player, (keycode)*key, 10);
    assert_int_equal(view_of(player)->messages->count, news + 1);
    assert_contains(messages_of(player), "V is unbound");
}

static void a_chord_is_escape_and_its_key_only_where_escape_goes_back(void **state)
{
    struct player *player = *state;

    player_sit_on(player, MODE_CRYPT, USUAL_SEED);
    session_chord(player->session, 's', player->now);
    assert_string_equal(panel_name_of(player), "");
    assert_int_equal(view_of(player)->standing.turn, 0);
    press(player, "?");
    session_chord(player->session, 's', player->now);
    assert_string_equal(panel_name_of(player), "");
    assert_int_equal(view_of(player)->standing.turn, 1);
}

/* Plays what comes out of a command, as the owner of a game does. */
static void play_bare(struct play *play, struct game *game, struct scratch *scratch,
                      enum command command)
{
    const enum command outcome = play_command(play, command);
    enum action action = (enum action)outcome;

    for (bool due = command_is_action(outcome); due || walk_next(play, &action); due = false)
        play_report(play, game_play(game, action, scratch, ui_begin_turn(play->ui, game)));
}

static void a_game_that_is_no_run_can_be_played(void **state)
{
    static struct view_buffer buffer;
    struct scratch *scratch = scratch_new(SCRATCH_DEFAULT_SLOTS);
    struct settings settings;
    struct ui ui = {.settings = &settings, .medium = fullscreen_medium};
    struct game game;
    struct play play = {.ui = &ui, .game = &game, .assists = &(struct assists){0}};

    (void)state;
    settings_reset(&settings);
    settings.reduced_motion = true;
    assert_true(game_start(
        &game, &(struct setup){.mode = MODE_TOWER, .rules = 1, .seed = USUAL_SEED}, scratch));
    play_bare(&play, &game, scratch, COMMAND_TRAVEL);
    assert_true(walk_has_arrived(&play));
    play_bare(&play, &game, scratch, COMMAND_TAKE);
    assert_true(tower_fighting(&game.tower));
    play_bare(&play, &game, scratch, COMMAND_LOOK);
    view_begin(&buffer, &ui, &game);
    play_fill(&play, &buffer);
    assert_int_equal(buffer.view.focus, FOCUS_LOOK);
    assert_non_null(buffer.view.caption);
    assert_int_equal(play_command(&play, COMMAND_MENU), COMMAND_NONE);
    assert_int_equal(play_command(&play, COMMAND_MENU), COMMAND_MENU);
    scratch_free(scratch);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_game_that_is_no_run_can_be_played),
        PLAYER_TEST(a_first_launch_is_in_run_1_of_the_crypt),
        PLAYER_TEST(the_view_lists_the_floors_passed_and_recent_messages),
        PLAYER_TEST(every_family_of_keys_moves_in_either_case),
        PLAYER_TEST(a_gate_shows_two_messages_and_leaves_the_rest_for_the_help),
        PLAYER_TEST(cornered_is_said_exactly_when_every_move_hurts),
        PLAYER_TEST(a_marked_move_costs_what_it_says_and_the_first_claw_teaches),
        PLAYER_TEST(an_unbound_letter_says_so_and_names_the_keys_that_move),
        PLAYER_TEST(ignored_input_is_one_message_and_leaves_the_news),
        PLAYER_TEST(a_chord_is_escape_and_its_key_only_where_escape_goes_back),
        PLAYER_TEST(repeated_messages_are_counted),
        PLAYER_TEST(r_does_nothing_while_alive_and_new_run_asks),
        PLAYER_TEST(the_wait_key_says_that_rules_1_of_the_crypt_have_no_wait),
        PLAYER_TEST(only_y_confirms_quitting),
        PLAYER_TEST(y_does_not_confirm_when_it_is_bound_to_a_step),
        PLAYER_TEST(a_hidden_game_takes_nothing_but_quitting),
        PLAYER_TEST(a_paste_or_the_wheel_never_moves_the_player),
        PLAYER_TEST(a_click_steps_toward_the_tile),
        PLAYER_TEST(travel_never_hurts_and_says_why_it_stops),
        PLAYER_TEST(any_other_key_stops_a_walk_and_does_no_more),
        PLAYER_TEST(take_typed_during_a_walk_is_played_at_its_end),
        PLAYER_TEST(looking_visits_each_thing_and_spends_no_turn),
        PLAYER_TEST(assists_are_off_until_they_are_set),
        PLAYER_TEST(the_gentle_preset_gives_every_assist),
    };

    return cmocka_run_group_tests(tests, NULL, NULL);
}
