/* What only the tower asks of a session. */
#include <string.h>

#include "app/player.h"
#include "engine/tower/scene.h"
#include "present/tower/rows.h"
#include "view/summary.h"

static bool is_fighting(const struct view *view)
{
    return tower_fighting(&view->game->tower);
}

static bool waiting_hurts(const struct view *view)
{
    return game_try(view->game, ACTION_WAIT).damage > 0;
}

static bool never(const struct view *view)
{
    (void)view;
    return false;
}

static bool can_use_tool(const struct view *view)
{
    for (enum direction way = 0; way < DIRECTION_COUNT; way++) {
        if (game_try(view->game, action_use(way)).refusal == REFUSAL_NONE)
            return true;
    }
    return false;
}

static bool has_button(const struct view *view, enum command command)
{
    for (uint32_t i = 0; i < view->button_count; i++) {
        if (view->buttons[i].command == command)
            return true;
    }
    return false;
}

static void t_then_a_direction_uses_the_tool_and_first_says_what_it_would_do(void **state)
{
    struct player *player = *state;
    enum direction way = 0;

    player_sit_on(player, MODE_TOWER, 1);
    press(player, "t");
    assert_contains(messages_of(player), "You have no tool");
    assert_false(has_button(view_of(player), COMMAND_USE));
    climb_until(player, can_use_tool);
    assert_true(has_button(view_of(player), COMMAND_USE));
    press(player, "t");
    assert_true(view_of(player)->aims_tool);
    assert_non_null(view_of(player)->caption);
    while (!view_of(player)->prospects[action_use(way)].legal)
        way++;

    struct game expected = *view_of(player)->game;

    game_step(&expected, action_use(way), NULL);
    press(player, "\033pt");
    press_key(player, key_for(action_step(way)));
    assert_int_equal(view_of(player)->preview->action, action_use(way));
    press(player, "t");
    press_key(player, key_for(action_step(way)));
    assert_true(game_hash(view_of(player)->game) == game_hash(&expected));
}

static void f_then_a_direction_dashes_as_shift_does(void **state)
{
    struct player *player = *state;

    player_sit_on(player, MODE_TOWER, 1);
    press(player, "f");

    enum direction direction = 0;

    while (!view_of(player)->prospects[action_dash(direction)].legal)
        direction++;

    const struct point landing = view_of(player)->prospects[action_dash(direction)].tile;

    press(player, "\033");
    assert_int_equal(view_of(player)->focus, FOCUS_PLAY);
    press(player, "f");
    assert_int_equal(view_of(player)->focus, FOCUS_AIM);
    press_key(player, KEYCODE_UP + direction);
    assert_true(point_equal(view_of(player)->cursor, landing));
    player_sit_on(player, MODE_TOWER, 1);
    press_key(player, KEYCODE_SHIFT_UP + direction);
    assert_true(point_equal(view_of(player)->cursor, landing));
}

static uint32_t count_prospects(const struct view *view, bool hinted)
{
    uint32_t count = 0;

    for (enum action action = 0; action < ACTION_COUNT; action++)
        count += view->prospects[action].legal && (!hinted || view->prospects[action].hinted);
    return count;
}

static void actions_are_tried_only_when_an_assist_shows_them(void **state)
{
    struct player *player = *state;

    player_configure(player, "hints = on\n");
    player_sit_on(player, MODE_TOWER, 1);
    climb_until(player, is_fighting);
    assert_int_equal(count_prospects(view_of(player), false), 0);
    press(player, "i");
    assert_int_equal(count_prospects(view_of(player), true), 1);
    player_configure(player, "show_traps = on\n");
    player_sit_on(player, MODE_TOWER, 1);
    assert_true(count_prospects(view_of(player), false) > DIRECTION_COUNT);
}

static bool dash_is_spent(const struct view *view)
{
    return view->game->tower.dash_wait > 0;
}

static void a_dash_that_is_not_ready_is_not_aimed(void **state)
{
    struct player *player = *state;

    player_sit_on(player, MODE_TOWER, 1);
    climb_until(player, dash_is_spent);
    press(player, "f");
    assert_int_equal(view_of(player)->focus, FOCUS_PLAY);
    assert_contains(messages_of(player), "dash");
}

static void one_key_visits_every_relic_and_one_finds_the_door(void **state)
{
    struct player *player = *state;
    uint32_t seen = 0;

    player_sit_on(player, MODE_TOWER, 1);
    for (uint32_t visit = 0; visit < 3; visit++) {
        press(player, "o");
        let_pass(player, 5000);

        const struct view *view = view_of(player);

        seen |= 1U << tower_item_at(&view->game->tower, view->cursor)->gift.which;
        assert_non_null(view->caption);
    }
    assert_int_equal(seen, view_of(player)->game->tower.relics_met.words[0]);
    press(player, "\rg");
    let_pass(player, 5000);
    press(player, "g");
    assert_contains(messages_of(player), "You are there: Enter takes it");
    press(player, "\r");
    assert_contains(view_of(player)->stage, "Fight 1/");
}

static void a_preview_is_what_then_happens(void **state)
{
    struct player *player = *state;

    player_sit_on(player, MODE_TOWER, 1);
    climb_until(player, is_fighting);
    while (!waiting_hurts(view_of(player)))
        give(player, COMMAND_WAIT);

    const uint32_t turn = view_of(player)->standing.turn;
    struct text cost = TEXT_OF_SIZE(64);

    text_add(&cost, "Preview of wait: −%u HP.",
             (unsigned)game_try(view_of(player)->game, ACTION_WAIT).damage);
    press(player, "pe.");
    assert_int_equal(view_of(player)->standing.turn, turn);
    assert_contains(view_of(player)->caption, cost.bytes);

    const uint64_t foreseen = game_hash(&view_of(player)->preview->after);

    press(player, ".");
    assert_int_equal(game_hash(view_of(player)->game), foreseen);
    assert_int_equal(view_of(player)->focus, FOCUS_PLAY);
}

static void the_tower_teaches_each_tip_once(void **state)
{
    struct player *player = *state;

    player_sit_on(player, MODE_TOWER, 1);
    assert_true(view_of(player)->messages->lasting);

    const struct message first = view_of(player)->messages->list[0];

    player_sit_on(player, MODE_TOWER, 1);
    assert_null(strstr(messages_of(player), first.text));
}

static void help_names_each_verb(void **state)
{
    struct player *player = *state;

    player_sit_on(player, MODE_TOWER, 1);
    press(player, "?");
    assert_contains(all_words_of(player), "Light attack: Move into");
    assert_contains(all_words_of(player), "Dash: Go up to ");
    assert_contains(all_words_of(player), "Wait: Pass a turn");
}

static void list_perk(void *text, const struct perk *perk, uint32_t count)
{
    summary_perk(text, perk, count);
    text_add(text, "|");
}

static void a_last_ember_that_has_burnt_is_listed_as_spent(void **state)
{
    struct tower tower = scene_with_relic(RELIC_LAST_EMBER, "@w\n");
    struct text text = TEXT_OF_SIZE(MESSAGE_BYTES);

    (void)state;
    tower.hp = 1;
    summary_each_perk(&tower, list_perk, &text);
    play(&tower, "..");
    summary_each_perk(&tower, list_perk, &text);
    assert_string_equal(text.bytes, "Pilgrim|Last Ember|Pilgrim|Last Ember (spent)|");
}

static void a_win_shows_victory_and_opens_the_next_rung(void **state)
{
    struct player *player = *state;

    player_sit(player, (struct opening){{MODE_TOWER, .rung = 1}, .fresh = true});
    assert_null(player->session);
    assert_contains(player->problem, "rung 1 is locked");
    for (uint32_t seed = 1; seed == 1 || !view_of(player)->ending->won; seed++) {
        assert_true(seed < 6);
        player_sit_on(player, MODE_TOWER, seed);
        climb_until(player, never);
    }
    let_pass(player, 1);
    assert_contains(all_words_of(player), "Unlocked, in the menu: rung 1");
    assert_contains(all_words_of(player), "VICTORY\n");
    assert_contains(all_words_of(player), "\nDefeated the ");
    assert_contains(all_words_of(player), enemy_row(view_of(player)->game->tower.summit)->name);
    assert_contains(all_words_of(player), "\nSummit · ");
    assert_contains(all_words_of(player), "Rank 1 of ");
    press(player, "b");
    assert_contains(all_words_of(player), "Build\nPilgrim|");
    press(player, "\033");
    open_from_menu(player, "Past runs");
    assert_contains(all_words_of(player), "|Summit|");
    player_sit(player, (struct opening){{MODE_TOWER, .rung = 1}, .fresh = true});
    assert_string_equal(view_of(player)->tags, "Rung 1");
    open_from_menu(player, "Codex");
    choose(player, "Enemies");
    assert_contains(all_words_of(player), " HP a phase.");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        PLAYER_TEST(t_then_a_direction_uses_the_tool_and_first_says_what_it_would_do),
        PLAYER_TEST(f_then_a_direction_dashes_as_shift_does),
        PLAYER_TEST(actions_are_tried_only_when_an_assist_shows_them),
        PLAYER_TEST(a_dash_that_is_not_ready_is_not_aimed),
        PLAYER_TEST(one_key_visits_every_relic_and_one_finds_the_door),
        PLAYER_TEST(a_preview_is_what_then_happens),
        PLAYER_TEST(the_tower_teaches_each_tip_once),
        PLAYER_TEST(help_names_each_verb),
        cmocka_unit_test(a_last_ember_that_has_burnt_is_listed_as_spent),
        PLAYER_TEST(a_win_shows_victory_and_opens_the_next_rung),
    };

    return cmocka_run_group_tests(tests, NULL, NULL);
}
