/* The public library, through the shared object. */
#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>

#include "engine/array.h"
#include "engine/crypt/search.h"
#include "engine/game.h"
#include "engine/shufflecrypt.h"
#include "support/test.h"

static uint32_t count_kind(const struct shufflecrypt_game *game, const char *kind)
{
    struct shufflecrypt_thing thing;
    uint32_t count = 0;

    for (uint32_t i = 0; shufflecrypt_thing(game, i, &thing, sizeof thing); i++)
        count += strcmp(thing.kind, kind) == 0;
    return count;
}

static struct crypt_line way_through_floor_one(uint32_t seed)
{
    struct scratch *scratch = scratch_new(SCRATCH_DEFAULT_SLOTS);
    struct crypt_line line;
    struct game twin;

    assert_true(game_start(&twin, &(struct setup){MODE_CRYPT, 1, seed, 0, 0}, scratch));
    assert_true(crypt_prove(&twin.crypt, scratch, &line));
    scratch_free(scratch);
    return line;
}

static void a_new_game_shows_its_first_floor(void **state)
{
    struct shufflecrypt_game *game = shufflecrypt_new(SHUFFLECRYPT_CRYPT, 0, 0x2BE569);
    struct shufflecrypt_thing player;

    (void)state;
    assert_true(shufflecrypt_thing(game, 0, &player, sizeof player));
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
    const struct crypt_line line = way_through_floor_one(7);

    (void)state;
    for (uint32_t turn = 0; turn < line.length; turn++)
        assert_true(shufflecrypt_play(game, line.actions[turn]));
    assert_int_equal(shufflecrypt_figure(game, SHUFFLECRYPT_FLOOR), 2);
    assert_int_equal(shufflecrypt_figure(game, SHUFFLECRYPT_TURN),
                     shufflecrypt_figure(copy, SHUFFLECRYPT_PAR));
    assert_int_equal(shufflecrypt_status(game), SHUFFLECRYPT_PLAYING);
    assert_int_equal(shufflecrypt_figure(copy, SHUFFLECRYPT_FLOOR), 1);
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

static void the_last_seed_and_the_last_tile_are_within_bounds(void **state)
{
    struct shufflecrypt_game *game = shufflecrypt_new(SHUFFLECRYPT_TOWER, 1, 0xFFFFFF);
    struct shufflecrypt_thing thing;

    (void)state;
    assert_int_equal(shufflecrypt_terrain(game, 26, 18), '#');
    assert_int_equal(shufflecrypt_terrain(game, 27, 18), '\0');
    assert_int_equal(shufflecrypt_terrain(game, 26, 19), '\0');
    assert_int_equal(shufflecrypt_terrain(game, INT32_MIN, INT32_MAX), '\0');
    assert_false(shufflecrypt_thing(game, UINT32_MAX, &thing, sizeof thing));
    assert_null(shufflecrypt_new(SHUFFLECRYPT_TOWER, 1, UINT32_MAX));
    assert_null(shufflecrypt_new(SHUFFLECRYPT_TOWER, UINT32_MAX, 0));
    shufflecrypt_free(game);
}

/* Compiled callers hold these numbers, so a list may only get longer. */
static void enumerators_keep_their_numbers(void **state)
{
    static const int actions[][2] = {
        {SHUFFLECRYPT_UP, ACTION_UP},
        {SHUFFLECRYPT_DOWN, ACTION_DOWN},
        {SHUFFLECRYPT_LEFT, ACTION_LEFT},
        {SHUFFLECRYPT_RIGHT, ACTION_RIGHT},
        {SHUFFLECRYPT_DASH_UP, ACTION_DASH_UP},
        {SHUFFLECRYPT_DASH_DOWN, ACTION_DASH_DOWN},
        {SHUFFLECRYPT_DASH_LEFT, ACTION_DASH_LEFT},
        {SHUFFLECRYPT_DASH_RIGHT, ACTION_DASH_RIGHT},
        {SHUFFLECRYPT_CHARGE, ACTION_CHARGE},
        {SHUFFLECRYPT_SLAM, ACTION_SLAM},
        {SHUFFLECRYPT_WAIT, ACTION_WAIT},
        {SHUFFLECRYPT_TAKE, ACTION_TAKE},
        {SHUFFLECRYPT_USE_UP, ACTION_USE_UP},
        {SHUFFLECRYPT_USE_DOWN, ACTION_USE_DOWN},
        {SHUFFLECRYPT_USE_LEFT, ACTION_USE_LEFT},
        {SHUFFLECRYPT_USE_RIGHT, ACTION_USE_RIGHT},
    };
    static const int statuses[] = {SHUFFLECRYPT_PLAYING, SHUFFLECRYPT_DEAD, SHUFFLECRYPT_WON};
    static const int figures[] = {SHUFFLECRYPT_FLOOR,  SHUFFLECRYPT_TURN, SHUFFLECRYPT_HP,
                                  SHUFFLECRYPT_MAX_HP, SHUFFLECRYPT_GOLD, SHUFFLECRYPT_PAR};

    (void)state;
    assert_true(SHUFFLECRYPT_CRYPT == 0 && SHUFFLECRYPT_TOWER == 1);
    for (size_t i = 0; i < COUNT_OF(actions); i++) {
        assert_int_equal(actions[i][0], i);
        assert_int_equal(actions[i][1], i);
    }
    for (size_t i = 0; i < COUNT_OF(statuses); i++)
        assert_int_equal(statuses[i], i);
    for (size_t i = 0; i < COUNT_OF(figures); i++)
        assert_int_equal(figures[i], i);
}

static void a_thing_fits_a_caller_with_fewer_members_or_more(void **state)
{
    struct shufflecrypt_game *game = shufflecrypt_new(SHUFFLECRYPT_CRYPT, 1, 0);
    struct shufflecrypt_thing older = {.hp = -1};
    struct {
        const char *kind;
        int32_t x, y, hp, later[8];
    } newer;

    (void)state;
    assert_true(shufflecrypt_thing(game, 0, &older, offsetof(struct shufflecrypt_thing, hp)));
    assert_true(older.x == 13 && older.y == 9 && older.hp == -1);
    memset(&newer, 0xFF, sizeof newer);
    assert_true(shufflecrypt_thing(game, 0, (void *)&newer, sizeof newer));
    assert_string_equal(newer.kind, "player");
    assert_true(newer.x == 13 && newer.y == 9 && newer.hp == 3);
    for (size_t i = 0; i < COUNT_OF(newer.later); i++)
        assert_int_equal(newer.later[i], 0);
    shufflecrypt_free(game);
}

/* The address sanitizer reserves terabytes, so it cannot run under a cap on memory. */
#ifndef __SANITIZE_ADDRESS__
/* Takes a turn while no large block can be had. Gives errno if it fails, and otherwise 0. */
static int play_starved(struct shufflecrypt_game *game, enum shufflecrypt_action action)
{
    void *volatile hoard[256];
    struct rlimit usual;

    getrlimit(RLIMIT_AS, &usual);
    setrlimit(RLIMIT_AS, &(struct rlimit){0, usual.rlim_max});
    for (size_t i = 0; i < COUNT_OF(hoard); i++)
        hoard[i] = malloc(64 << 10);

    const int error = shufflecrypt_play(game, action) ? 0 : errno;

    setrlimit(RLIMIT_AS, &usual);
    for (size_t i = 0; i < COUNT_OF(hoard); i++)
        free(hoard[i]);
    return error;
}

static void only_dealing_needs_memory_and_without_it_nothing_changes(void **state)
{
    struct shufflecrypt_game *game = shufflecrypt_new(SHUFFLECRYPT_CRYPT, 1, 7);
    const struct crypt_line line = way_through_floor_one(7);
    const uint32_t last = line.length - 1;

    (void)state;
    for (uint32_t turn = 0; turn < last; turn++)
        assert_int_equal(play_starved(game, line.actions[turn]), 0);
    assert_int_equal(play_starved(game, line.actions[last]), ENOMEM);
    assert_int_equal(shufflecrypt_figure(game, SHUFFLECRYPT_TURN), last);
    assert_true(shufflecrypt_play(game, line.actions[last]));
    assert_int_equal(shufflecrypt_figure(game, SHUFFLECRYPT_FLOOR), 2);
    shufflecrypt_free(game);
}
#endif

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_new_game_shows_its_first_floor),
        cmocka_unit_test(playing_through_the_gate_deals_the_next_floor_and_spares_a_copy),
        cmocka_unit_test(damage_foretells_each_turn_until_death),
        cmocka_unit_test(wrong_arguments_fail_with_einval),
        cmocka_unit_test(the_last_seed_and_the_last_tile_are_within_bounds),
        cmocka_unit_test(enumerators_keep_their_numbers),
        cmocka_unit_test(a_thing_fits_a_caller_with_fewer_members_or_more),
#ifndef __SANITIZE_ADDRESS__
        cmocka_unit_test(only_dealing_needs_memory_and_without_it_nothing_changes),
#endif
    };

    return cmocka_run_group_tests(tests, NULL, NULL);
}
