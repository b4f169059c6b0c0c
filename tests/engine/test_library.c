/* The public library, through the shared object. */
#include <errno.h>
#include <string.h>

#include "engine/crypt/search.h"
#include "engine/game.h"
#include "engine/shufflecrypt.h"
#include "support/test.h"

static uint32_t count_kind(const struct shufflecrypt_game *game, const char *kind)
{
    struct shufflecrypt_thing thing;
    uint32_t count = 0;

    for (uint32_t i = 0; shufflecrypt_thing(game, i, &thing); i++)
        count += strcmp(thing.kind, kind) == 0;
    return count;
}

static void a_new_game_shows_its_first_floor(void **state)
{
    struct shufflecrypt_game *game = shufflecrypt_new(SHUFFLECRYPT_CRYPT, 0, 0x2BE569);
    struct shufflecrypt_thing player;

    (void)state;
    assert_true(shufflecrypt_thing(game, 0, &player));
    assert_string_equal(player.kind, "player");
    assert_true(player.x == 13 && player.y == 9 && player.hp == 3);
    assert_int_equal(count_kind(game, "gate"), 1);
    assert_in_range(count_kind(game, "wraith"), 5, 8);
    assert_int_equal(count_kind(game, "gold") + count_kind(game, "potion"), 4);
    assert_int_equal(shufflecrypt_terrain(game, 13, 9), '.');
    assert_int_equal(shufflecrypt_terrain(game, 26, 18), '#');
    assert_int_equal(shufflecrypt_terrain(game, 256 + 13, 9), '\0');
    assert_int_equal(shufflecrypt_figure(game, SHUFFLECRYPT_MAX_HP), 3);
    assert_int_equal(shufflecrypt_figure(game, SHUFFLECRYPT_GOLD), 0);
    assert_int_equal(shufflecrypt_figure(game, (enum shufflecrypt_figure)99), 0);
    shufflecrypt_free(game);
}

static void playing_through_the_gate_deals_the_next_floor_and_spares_a_copy(void **state)
{
    struct shufflecrypt_game *game = shufflecrypt_new(SHUFFLECRYPT_CRYPT, 1, 7);
    struct shufflecrypt_game *copy = shufflecrypt_copy(game);
    struct scratch *scratch = scratch_new(SCRATCH_DEFAULT_SLOTS);
    struct crypt_line line;
    struct game twin;

    (void)state;
    assert_true(game_start(&twin, &(struct setup){MODE_CRYPT, 1, 7, 0, 0}, scratch));
    assert_true(crypt_prove(&twin.crypt, scratch, &line));
    for (uint32_t turn = 0; turn < line.length; turn++)
        assert_true(shufflecrypt_play(game, line.actions[turn]));
    assert_int_equal(shufflecrypt_figure(game, SHUFFLECRYPT_FLOOR), 2);
    assert_int_equal(shufflecrypt_figure(game, SHUFFLECRYPT_TURN),
                     shufflecrypt_figure(copy, SHUFFLECRYPT_PAR));
    assert_int_equal(shufflecrypt_status(game), SHUFFLECRYPT_PLAYING);
    assert_int_equal(shufflecrypt_figure(copy, SHUFFLECRYPT_FLOOR), 1);
    scratch_free(scratch);
    shufflecrypt_free(game);
    shufflecrypt_free(copy);
}

static void damage_foretells_each_turn_until_death(void **state)
{
    struct shufflecrypt_game *game = shufflecrypt_new(SHUFFLECRYPT_TOWER, 0, 1);
    uint32_t dice = 1;

    (void)state;
    assert_int_equal(count_kind(game, "door"), 1);
    assert_int_equal(count_kind(game, "relic"), 3);
    for (uint32_t turn = 0; turn < 1000000 && shufflecrypt_status(game) == SHUFFLECRYPT_PLAYING;
         turn++) {
        dice = dice * 1103515245 + 12345;

        const enum shufflecrypt_action action = (dice >> 16) % 12;
        const int32_t damage = shufflecrypt_damage(game, action);
        const uint32_t before = shufflecrypt_figure(game, SHUFFLECRYPT_HP);

        assert_int_equal(shufflecrypt_play(game, action), damage >= 0);
        if (action != SHUFFLECRYPT_TAKE && shufflecrypt_figure(game, SHUFFLECRYPT_HP) < before)
            assert_true(damage > 0);
    }
    assert_int_equal(shufflecrypt_status(game), SHUFFLECRYPT_DEAD);
    shufflecrypt_free(game);
}

static void wrong_arguments_fail_with_einval(void **state)
{
    struct shufflecrypt_game *game = shufflecrypt_new(SHUFFLECRYPT_CRYPT, 0, 0);

    (void)state;
    errno = 0;
    assert_null(shufflecrypt_new(SHUFFLECRYPT_CRYPT, 0, 0x1000000));
    assert_int_equal(errno, EINVAL);
    assert_null(shufflecrypt_new(SHUFFLECRYPT_CRYPT, 99, 0));
    assert_null(shufflecrypt_new((enum shufflecrypt_mode)7, 0, 0));
    errno = 0;
    assert_false(shufflecrypt_play(game, SHUFFLECRYPT_WAIT));
    assert_int_equal(errno, EINVAL);
    assert_false(shufflecrypt_play(game, (enum shufflecrypt_action)99));
    assert_int_equal(shufflecrypt_damage(game, (enum shufflecrypt_action)99), -1);
    assert_int_equal(shufflecrypt_figure(game, SHUFFLECRYPT_TURN), 0);
    shufflecrypt_free(game);
    shufflecrypt_free(NULL);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_new_game_shows_its_first_floor),
        cmocka_unit_test(playing_through_the_gate_deals_the_next_floor_and_spares_a_copy),
        cmocka_unit_test(damage_foretells_each_turn_until_death),
        cmocka_unit_test(wrong_arguments_fail_with_einval),
    };

    return cmocka_run_group_tests(tests, NULL, NULL);
}
