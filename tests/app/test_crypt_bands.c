/* The crypt's rules 2 at a session: the wait, first meetings, the codex, and resuming. */
#include <string.h>

#include "app/player.h"
#include "bots/hint.h"

enum {
    LAGGARD_SEED = 1, /* laggards come on floor 3, with 3 gold in hand, and bones on floor 5 */
};

static const char *button_for(struct player *player, enum command command)
{
    const struct view *view = view_of(player);

    for (size_t i = 0; i < view->button_count; i++) {
        if (view->buttons[i].command == command)
            return view->buttons[i].label;
    }
    return "";
}

static void step_on(struct player *player)
{
    struct scratch *scratch = scratch_new(SCRATCH_DEFAULT_SLOTS);

    give(player, (enum command)hint_find(view_of(player)->game, scratch).action);
    scratch_free(scratch);
}

static void the_wait_has_a_key_a_button_and_a_price_from_floor_3(void **state)
{
    struct player *player = *state;

    player_sit_on(player, MODE_CRYPT, LAGGARD_SEED);
    assert_string_equal(button_for(player, COMMAND_WAIT), "");
    press(player, ".");
    assert_string_equal(messages_of(player), "You cannot wait until floor 3");
    pass_floors(player, 2);
    assert_string_equal(button_for(player, COMMAND_WAIT), "Wait $3");
    assert_contains(view_of(player)->hints[0].keys, "to wait, for 3 gold");
    press(player, ".");
    assert_int_equal(view_of(player)->standing.stage_turn, 1);
    assert_string_equal(button_for(player, COMMAND_WAIT), "Wait $6");
    assert_contains(view_of(player)->hints[0].keys, "to wait, for 6 gold");
    press(player, ".");
    assert_string_equal(messages_of(player), "A wait costs 6 gold, and you have 0");
}

static void a_new_kind_is_introduced_once_and_joins_the_codex(void **state)
{
    struct player *player = *state;

    player_sit_on(player, MODE_CRYPT, LAGGARD_SEED);
    pass_floors(player, 2);
    assert_contains(messages_of(player), "Floor 3: you enter the Ossuary");
    step_on(player);
    assert_contains(messages_of(player), "A laggard acts only every second turn");
    pass_floors(player, 1);
    step_on(player);
    assert_null(strstr(messages_of(player), "laggard"));
    assert_contains(messages_of(player), "A shrine heals");
    open_from_menu(player, "Codex");
    choose(player, "The crypt");
    assert_contains(all_words_of(player), "Laggard");
    assert_contains(all_words_of(player), "8 still to be found");
    assert_null(strstr(all_words_of(player), "Bones"));
}

static void a_lost_codex_comes_back_from_the_recordings(void **state)
{
    struct player *player = *state;

    player_sit_on(player, MODE_CRYPT, LAGGARD_SEED);
    pass_floors(player, 4);
    player_leave(player);
    assert_int_equal(remove(store_file(&player->env.store, "profile").text), 0);
    player_sit_on(player, MODE_CRYPT, USUAL_SEED);
    session_idle(player->session);
    while (!index_wait(player->env.index, 1000))
        continue;
    let_pass(player, 1000);
    open_from_menu(player, "Codex");
    choose(player, "The crypt");
    assert_contains(all_words_of(player), "Laggard");
    assert_contains(all_words_of(player), "Shrine");
    assert_contains(all_words_of(player), "Bones");
}

static void a_run_resumes_on_a_floor_that_was_dealt_twice(void **state)
{
    struct player *player = *state;

    player_sit_on(player, MODE_CRYPT, LAGGARD_SEED);
    pass_floors(player, 4);
    press(player, ".");

    const uint64_t hash = game_hash(view_of(player)->game);

    assert_int_equal(view_of(player)->game->crypt.waits, 1);
    player_sit(player, (struct opening){0});
    assert_int_equal(game_hash(view_of(player)->game), hash);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        PLAYER_TEST(the_wait_has_a_key_a_button_and_a_price_from_floor_3),
        PLAYER_TEST(a_new_kind_is_introduced_once_and_joins_the_codex),
        PLAYER_TEST(a_lost_codex_comes_back_from_the_recordings),
        PLAYER_TEST(a_run_resumes_on_a_floor_that_was_dealt_twice),
    };

    return cmocka_run_group_tests(tests, NULL, NULL);
}
