/* The repeat guard: held keys, and the second press that a needless death takes. */
#include "app/player.h"
#include "engine/crypt/search.h"

static void a_held_key_is_dropped_before_harm_for_as_long_as_it_is_held(void **state)
{
    struct player *player = *state;

    player_sit_on(player, MODE_CRYPT, USUAL_SEED);

    const keycode key = key_for(approach_harm(player));
    const struct standing before = view_of(player)->standing;

    /* The first press is lost, so that the next is a repeat. */
    session_set_hidden(player->session, true);
    press_key(player, key);
    session_set_hidden(player->session, false);
    for (uint32_t repeat = 0; repeat < 20; repeat++)
        press_after(player, key, 250);
    assert_int_equal(view_of(player)->standing.turn, before.turn);
    assert_contains(messages_of(player), "Held key dropped: that move costs");
    press_after(player, key, 251);
    assert_true(view_of(player)->standing.hp < before.hp);
}

static void type_floor(struct player *player, int64_t gap, keycode *last)
{
    struct scratch *scratch = scratch_new(SCRATCH_DEFAULT_SLOTS);
    struct crypt_line line;

    assert_true(crypt_prove(&view_of(player)->game->crypt, scratch, &line));
    scratch_free(scratch);
    for (uint32_t i = 0; i < line.length; i++)
        press_after(player, *last = key_for(line.actions[i]), gap);
}

static void a_held_key_makes_safe_moves_but_not_the_first_on_a_floor(void **state)
{
    struct player *player = *state;
    keycode last = 0;

    player_sit_on(player, MODE_CRYPT, USUAL_SEED);
    type_floor(player, 30, &last);
    assert_int_equal(view_of(player)->standing.floor, 2);
    for (uint32_t repeat = 0; repeat < 10; repeat++)
        press_after(player, last, 30);
    assert_int_equal(view_of(player)->standing.stage_turn, 0);
    assert_contains(messages_of(player), "You found the exit");
    assert_contains(messages_of(player), "Held key dropped: this is a new floor");
    for (uint32_t repeat = 0; repeat < 50; repeat++)
        press_after(player, last, 30);
    assert_string_equal(messages_of(player), "Held key dropped: this is a new floor");
}

static void without_the_guard_nothing_is_dropped(void **state)
{
    struct player *player = *state;

    player_configure(player, "repeat_guard = off\n");
    player_sit_on(player, MODE_CRYPT, USUAL_SEED);

    const keycode key = key_for(approach_harm(player));

    session_set_hidden(player->session, true);
    press_key(player, key);
    session_set_hidden(player->session, false);
    press_after(player, key, 1);
    assert_true(view_of(player)->standing.hp < 3);
}

static bool can_live(const struct game *game)
{
    for (enum action action = 0; action < ACTION_COUNT; action++) {
        const struct outcome outcome = game_try(game, action);

        if (outcome.refusal == REFUSAL_NONE && outcome.status != STATUS_DEAD)
            return true;
    }
    return false;
}

static bool is_in_fight(const struct view *view)
{
    return tower_fighting(&view->game->tower);
}

/* Blunders on, run after run, until one of these four is fatal. Gives that one. */
static enum action approach_death(struct player *player, enum mode mode, enum action first,
                                  bool avoidable)
{
    struct stream dice = stream_for(1, PURPOSE_BOT, 0);

    for (uint32_t seed = 1; seed < 200; seed++) {
        player_sit_on(player, mode, seed);
        if (mode == MODE_TOWER)
            climb_until(player, is_in_fight);
        while (view_of(player)->ending == NULL) {
            const struct game *game = view_of(player)->game;
            const bool lives = can_live(game);
            const enum action action = (enum action)stream_below(&dice, DIRECTION_COUNT);

            for (enum action each = first; each < first + DIRECTION_COUNT; each++)
                if (lives == avoidable && game_try(game, each).status == STATUS_DEAD)
                    return each;
            if (!lives || game_standing(game).turn > 500 || stream_below(&dice, 1000) == 0)
                break;
            if (game_try(game, action).status != STATUS_DEAD)
                give(player, (enum command)action);
        }
    }
    fail_msg("no such death was met");
    return first;
}

static const char fatal_question[] = "That move is fatal: press again to play it";

static void a_needless_death_takes_a_second_press(void **state)
{
    struct player *player = *state;

    for (enum mode mode = 0; mode < MODE_COUNT; mode++) {
        const keycode key = key_for(approach_death(player, mode, ACTION_UP, true));

        press_key(player, key);
        assert_string_equal(messages_of(player), fatal_question);
        press_after(player, key, 30);
        assert_null(view_of(player)->ending);
        press_key(player, key);
        assert_non_null(view_of(player)->ending);
    }
}

static void a_needless_death_takes_a_second_click_and_not_a_double_one(void **state)
{
    struct player *player = *state;

    for (enum mode mode = 0; mode < MODE_COUNT; mode++) {
        const enum action step = approach_death(player, mode, ACTION_UP, true);
        const struct click click = {
            .kind = CLICK_TILE,
            .tile = point_step(view_of(player)->standing.player, action_direction(step)),
        };

        session_click(player->session, click, player->now);
        session_click(player->session, click, player->now + 150);
        assert_string_equal(messages_of(player), fatal_question);
        session_click(player->session, click, player->now + 1000);
        assert_non_null(view_of(player)->ending);
    }
}

static void a_fatal_move_is_asked_about_again_once_the_question_is_gone(void **state)
{
    struct player *player = *state;
    const keycode key = key_for(approach_death(player, MODE_CRYPT, ACTION_UP, true));

    press_key(player, key);
    press_after(player, 'z', 5000);
    press_key(player, key);
    assert_string_equal(messages_of(player), fatal_question);
}

static void a_fatal_dash_stays_aimed(void **state)
{
    struct player *player = *state;
    const enum action dash = approach_death(player, MODE_TOWER, ACTION_DASH_UP, true);

    press(player, "f");
    press_key(player, key_for(dash - ACTION_DASH_UP));
    assert_string_equal(messages_of(player), fatal_question);
    assert_int_equal(view_of(player)->focus, FOCUS_AIM);
    press_key(player, key_for(dash - ACTION_DASH_UP));
    assert_non_null(view_of(player)->ending);
}

static void without_the_guard_or_a_move_that_lives_death_is_at_once(void **state)
{
    static const struct {
        const char *config;
        bool avoidable;
    } cases[] = {{"", false}, {"repeat_guard = off\n", true}, {"plain = on\n", true}};
    struct player *player = *state;

    for (size_t i = 0; i < sizeof cases / sizeof cases[0]; i++) {
        player_configure(player, cases[i].config);
        press_key(player,
                  key_for(approach_death(player, MODE_CRYPT, ACTION_UP, cases[i].avoidable)));
        assert_non_null(view_of(player)->ending);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        PLAYER_TEST(a_held_key_is_dropped_before_harm_for_as_long_as_it_is_held),
        PLAYER_TEST(a_held_key_makes_safe_moves_but_not_the_first_on_a_floor),
        PLAYER_TEST(without_the_guard_nothing_is_dropped),
        PLAYER_TEST(a_needless_death_takes_a_second_press),
        PLAYER_TEST(a_needless_death_takes_a_second_click_and_not_a_double_one),
        PLAYER_TEST(a_fatal_move_is_asked_about_again_once_the_question_is_gone),
        PLAYER_TEST(a_fatal_dash_stays_aimed),
        PLAYER_TEST(without_the_guard_or_a_move_that_lives_death_is_at_once),
    };

    return cmocka_run_group_tests(tests, NULL, NULL);
}
