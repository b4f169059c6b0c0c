/* Cards, the words on leaving, and one run beside another. */
#include <string.h>

#include "app/player.h"
#include "engine/tower/build.h"

static const char *share(struct player *player)
{
    press(player, "y");
    assert_string_equal(panel_name_of(player), "card");

    const char *card = session_take_copy(player->session);

    assert_non_null(card);
    assert_null(session_take_copy(player->session));
    return card;
}

/* On the usual seed, the first floor leaves time for this. */
static void dawdle(struct player *player)
{
    press(player, "ad");
    assert_int_equal(view_of(player)->standing.turn, 2);
}

static void a_card_grades_each_floor_and_names_no_killer(void **state)
{
    struct player *player = *state;

    player_sit_on(player, MODE_CRYPT, USUAL_SEED);
    dawdle(player);
    pass_floors(player, 2);
    give(player, (enum command)approach_harm(player));
    pass_floors(player, 1);
    play_to_death(player);

    const char *card = share(player);

    assert_contains(
        card,
        "Shufflecrypt · Crypt seed 2BE569\n🟦🟩🟨🟥\nFloor 4, died · 3 hearts lost · ");
    assert_contains(card, " over par\nshufflecrypt --seed 2BE569 --rules 2");
    assert_null(strstr(card, "wraith"));
}

static void a_card_owns_up_to_assists_and_earlier_tries_in_ascii_too(void **state)
{
    struct player *player = *state;

    player_sit_on(player, MODE_CRYPT, USUAL_SEED);
    player_configure(player, "hints = on\nascii = on\n");
    player_sit_on(player, MODE_CRYPT, USUAL_SEED);
    pass_floors(player, 1);
    play_to_death(player);
    assert_string_equal(share(player),
                        "Shufflecrypt - Crypt seed 2BE569 - assisted - not a first try\n"
                        "[*][x]\n"
                        "Floor 2, died - 3 hearts lost - on par\n"
                        "shufflecrypt --seed 2BE569 --rules 2");
}

static bool has_cleared_two_rooms(const struct view *view)
{
    return view->standing.passed == 2;
}

static void a_tower_card_has_a_square_for_each_fight_and_plays_the_same_game(void **state)
{
    const struct setup setup = {MODE_TOWER, .rules = 1, .seed = 7, .kit = KIT_RUNNER, .rung = 2};
    struct player *player = *state;
    struct text card = TEXT_OF_SIZE(CARD_BYTES);
    size_t squares = 0;

    player_configure(player, "unlock_all = on\nascii = on\n");
    player_sit(player, (struct opening){setup, .has_seed = true});
    climb_until(player, has_cleared_two_rooms);
    retire(player);
    text_add(&card, "%s", share(player));
    for (const char *at = card.bytes; *at != '\0'; at++)
        squares += *at == '[';
    assert_int_equal(squares, 2);
    assert_contains(card.bytes,
                    "\nshufflecrypt --mode tower --seed 000007 --rules 1 --kit runner --rung 2");

    player_sit_on(player, MODE_CRYPT, USUAL_SEED);
    open_from_menu(player, "Enter a seed");
    session_enter_text(player->session, card.bytes, ++player->now);

    const struct setup *begun = &view_of(player)->game->setup;

    assert_true(begun->mode == MODE_TOWER && begun->rules == 1 && begun->seed == 7);
    assert_true(begun->kit == KIT_RUNNER && begun->rung == 2);
}

static void a_copied_card_is_printed_on_leaving_with_the_way_back_to_a_later_run(void **state)
{
    struct player *player = *state;

    player_sit_on(player, MODE_CRYPT, USUAL_SEED);
    play_to_death(player);
    share(player);
    press(player, "\033r");
    pass_floors(player, 1);
    player_leave(player);
    assert_contains(player->parting, "🟥\nFloor 1, died · 3 hearts lost\n");
    assert_contains(player->parting, "still alive\nTo resume it: shufflecrypt crypt\n");

    player_sit(player, (struct opening){.has_mode = true});
    assert_contains(messages_of(player), "Run 2 resumed");
    open_from_menu(player, "New run in the crypt");
    player_leave(player);
    assert_contains(player->parting, "choose run 2 under Unfinished runs");
}

static void a_guest_is_not_told_how_to_resume(void **state)
{
    struct player *player = *state;

    player->env.guest = true;
    player_sit_on(player, MODE_CRYPT, USUAL_SEED);
    dawdle(player);
    player_leave(player);
    assert_string_equal(player->parting, "Floor 1, 0 gold, 2 turns, still alive\n");
}

static void a_seed_that_was_played_before_is_compared_floor_by_floor(void **state)
{
    struct player *player = *state;

    player_sit_on(player, MODE_CRYPT, USUAL_SEED);
    pass_floors(player, 3);
    retire(player);
    assert_null(strstr(all_words_of(player), "your run"));
    give(player, COMMAND_RETRY);
    dawdle(player);
    pass_floors(player, 2);
    retire(player);
    assert_contains(all_words_of(player),
                    "Not as far as your run 1 · extra turns by floor: +1 0\n");
    press(player, "\t");
    let_pass(player, 1000);
    assert_contains(all_words_of(player), "You     +   *   -     \nturns  12  20   0     \n");
    assert_contains(all_words_of(player), "Rival   *   *   *   - \nturns  11  20  16   0 \n");

    choose(player, "Watch the rival: your run 1");
    assert_string_equal(view_of(player)->replay->title, "Replay by ada");
    press(player, "r");
    assert_null(view_of(player)->replay);
    assert_string_equal(view_of(player)->run, "Run 3");
    assert_int_equal(view_of(player)->game->setup.seed, USUAL_SEED);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        PLAYER_TEST(a_card_grades_each_floor_and_names_no_killer),
        PLAYER_TEST(a_card_owns_up_to_assists_and_earlier_tries_in_ascii_too),
        PLAYER_TEST(a_tower_card_has_a_square_for_each_fight_and_plays_the_same_game),
        PLAYER_TEST(a_copied_card_is_printed_on_leaving_with_the_way_back_to_a_later_run),
        PLAYER_TEST(a_guest_is_not_told_how_to_resume),
        PLAYER_TEST(a_seed_that_was_played_before_is_compared_floor_by_floor),
    };

    return cmocka_run_group_tests(tests, NULL, NULL);
}
