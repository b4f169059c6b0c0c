/* The crypt's messages, which are promised word for word. */
#include "present/presenter.h"
#include "support/crypt_scene.h"
#include "support/test.h"

static char words[512];

static const char *messages_after(struct game *game, enum action action)
{
    struct scratch *scratch = scratch_new(SCRATCH_DEFAULT_SLOTS);
    struct text text = text_in(words, sizeof words);
    struct events events = {0};
    const enum refusal refusal = game_play(game, action, scratch, &events);

    scratch_free(scratch);
    if (refusal != REFUSAL_NONE)
        game_presenter(game)->refusal(&text, game, refusal);
    for (uint32_t i = 0; i < events.count; i++)
        if (game_presenter(game)->event(&text, game, &events.list[i]) != NEWS_NONE)
            text_add(&text, "|");
    return words;
}

static const char *look_at(const struct game *game, int32_t x, int32_t y)
{
    struct text text = text_in(words, sizeof words);

    game_presenter(game)->tile(&text, game, point_at(x, y));
    return words;
}

static void each_event_has_its_exact_message(void **state)
{
    struct game game = crypt_scene("@.$!!>\n");

    (void)state;
    game.crypt.hp = 2;
    assert_string_equal(messages_after(&game, ACTION_RIGHT), "");
    assert_string_equal(messages_after(&game, ACTION_RIGHT), "+3 gold|");
    assert_string_equal(messages_after(&game, ACTION_RIGHT), "Potion restored 1 HP|");
    assert_string_equal(messages_after(&game, ACTION_RIGHT),
                        "Potion used up: health was already full|");
    assert_string_equal(messages_after(&game, ACTION_RIGHT),
                        "You found the exit — new floor!|Floor 2: the pattern changed|");
}

static void a_fight_is_told_to_its_end(void **state)
{
    struct game game = crypt_scene("W@W\n");
    struct text fate = TEXT_OF_SIZE(64);

    (void)state;
    game.crypt.hp = 1;
    assert_string_equal(messages_after(&game, ACTION_UP), "A wall is in the way");
    assert_contains(messages_after(&game, ACTION_SLAM), "only up, down, left and right");
    assert_string_equal(messages_after(&game, ACTION_LEFT),
                        "You strike from the shadows|A wraith claws you|");
    assert_string_equal(messages_after(&game, ACTION_LEFT), "The run has ended");
    words_fate(&fate, &game);
    assert_string_equal(fate.bytes, "clawed by a wraith");
}

static void looking_tells_what_is_on_a_tile_and_under_a_wraith(void **state)
{
    struct game game = crypt_scene("@.!>$W........W\n");

    (void)state;
    assert_string_equal(look_at(&game, 1, 1), "You, with 3 of 3 HP.");
    assert_string_equal(look_at(&game, 0, 0), "Wall.");
    assert_string_equal(look_at(&game, 2, 1), "Floor.");
    assert_contains(look_at(&game, 3, 1), "A potion.");
    assert_contains(look_at(&game, 4, 1), "gate to the next floor");
    assert_contains(look_at(&game, 15, 1), "A calm wraith, 14 away.");
    messages_after(&game, ACTION_RIGHT);
    assert_contains(look_at(&game, 5, 1), "A chasing wraith, 3 away.");
    assert_contains(look_at(&game, 5, 1), "Under it: 3 gold.");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_event_has_its_exact_message),
        cmocka_unit_test(a_fight_is_told_to_its_end),
        cmocka_unit_test(looking_tells_what_is_on_a_tile_and_under_a_wraith),
    };

    return cmocka_run_group_tests(tests, NULL, NULL);
}
