/* Hints, traps and the bots, in the crypt. */
#include <string.h>

#include "bots/bot.h"
#include "bots/hint.h"
#include "support/crypt_scene.h"
#include "support/test.h"

static struct scratch *scratch;

static struct game crypt_of(uint32_t seed)
{
    const struct setup setup = {.mode = MODE_CRYPT, .rules = 1, .seed = seed};
    struct game game;

    assert_true(game_start(&game, &setup, scratch));
    return game;
}

static void hints_pass_a_floor_in_par(void **state)
{
    (void)state;
    for (uint32_t seed = 0; seed < sample_size(30, 1000); seed++) {
        struct game game = crypt_of(seed);

        while (game.crypt.status == STATUS_PLAYING) {
            const struct hint hint = hint_find(&game, scratch);

            assert_int_equal(hint.outlook, HINT_GATE_UNHURT);
            assert_int_equal(hint.turns, game.crypt.deal.par - game.crypt.turn);
            assert_int_equal(game_step(&game, hint.action, NULL), REFUSAL_NONE);
        }
        assert_int_equal(game.crypt.floor_claws, 0);
    }
}

static void a_hint_admits_that_it_costs_a_heart(void **state)
{
    const struct game game = crypt_scene("@.W>\n");
    const struct hint hint = hint_find(&game, scratch);

    (void)state;
    assert_int_equal(hint.outlook, HINT_GATE_HURT);
    assert_int_equal(hint.action, ACTION_RIGHT);
}

static void hints_spend_no_more_hearts_than_they_must(void **state)
{
    uint32_t costly = 0;

    (void)state;
    for (uint32_t seed = 0; seed < sample_size(150, 2000); seed++) {
        struct game game = crypt_of(seed);
        struct stream dice = stream_for(seed, PURPOSE_BOT, 0);
        struct crypt_line line;

        memset(game.crypt.items, 0, sizeof game.crypt.items);
        for (uint32_t turn = 0; turn < 6 && game.crypt.hp == 3; turn++)
            game_step(&game, action_step(stream_below(&dice, DIRECTION_COUNT)), NULL);
        game.crypt.hp = 2;
        if (game.crypt.status != STATUS_PLAYING ||
            crypt_search(&game.crypt, (struct crypt_goal){8, true, .step_limit = 5000}, scratch,
                         &line) != CRYPT_FOUND)
            continue;
        game.crypt.hp = 3;
        while (game.crypt.status == STATUS_PLAYING)
            game_step(&game, hint_find(&game, scratch).action, NULL);
        assert_in_range(game.crypt.hp, 2, 3);
        costly += game.crypt.hp == 2;
    }
    assert_true(costly > 0);
}

static void a_doomed_player_still_gets_a_legal_hint(void **state)
{
    struct game game = crypt_scene("@.W>\n");

    (void)state;
    game.crypt.hp = 1;
    assert_int_equal(hint_find(&game, scratch).outlook, HINT_LEAST_HARM);
    assert_int_equal(hint_find(&game, scratch).action, ACTION_RIGHT);
}

static void a_step_into_a_dead_end_is_a_trap(void **state)
{
    const struct game game = crypt_scene(".@.W\n"
                                         "#.##\n"
                                         "#.##\n");

    (void)state;
    assert_int_equal(traps_find(&game), action_set_of(ACTION_LEFT));
}

static void the_step_onto_the_gate_is_no_trap(void **state)
{
    const struct game game = crypt_scene(">@.W\n");

    (void)state;
    assert_int_equal(traps_find(&game), 0);
}

static void bots_do_not_know_the_wander_rolls(void **state)
{
    (void)state;
    for (uint32_t seed = 0; seed < sample_size(10, 200); seed++) {
        struct game game = crypt_of(seed);
        struct bot bot = bot_new(SKILL_EXPERT, seed);

        while (game.crypt.status == STATUS_PLAYING && game.crypt.turn < 50) {
            struct game other = game;
            struct bot twin = bot;
            const enum action action = bot_choose(&bot, &game);

            other.setup.seed = other.crypt.seed = seed + 1;
            other.crypt.wander_key ^= 0x5EED;
            assert_int_equal(bot_choose(&twin, &other), action);
            assert_int_equal(game_step(&game, action, NULL), REFUSAL_NONE);
        }
    }
}

static uint32_t floors_passed(enum skill skill)
{
    uint32_t passed = 0;

    for (uint32_t seed = 0; seed < 20; seed++) {
        struct game game = crypt_of(seed);
        struct bot bot = bot_new(skill, seed);

        while (game.crypt.status == STATUS_PLAYING && game.crypt.turn < 200)
            assert_int_equal(game_play(&game, bot_choose(&bot, &game), scratch, NULL), 0);
        passed += game_standing(&game).passed;
    }
    return passed;
}

static void better_bots_go_deeper(void **state)
{
    const uint32_t careful = floors_passed(SKILL_CAREFUL);

    (void)state;
    assert_true(floors_passed(SKILL_NOVICE) < careful);
    assert_true(careful < floors_passed(SKILL_EXPERT));
}

static void a_hint_buys_a_wait_only_to_save_a_heart(void **state)
{
    struct game cornered = deep_crypt_scene("@.W>\n");
    struct game boned = deep_crypt_scene("%@.W>\n");

    (void)state;
    assert_int_equal(hint_find(&cornered, scratch).outlook, HINT_GATE_HURT);
    cornered.crypt.gold = boned.crypt.gold = 3;
    assert_int_equal(hint_find(&cornered, scratch).action, ACTION_WAIT);
    assert_int_equal(hint_find(&cornered, scratch).outlook, HINT_GATE_UNHURT);
    assert_int_equal(hint_find(&boned, scratch).action, ACTION_LEFT);
}

static enum action careful_choice(const char *picture, uint32_t gold, uint8_t hp,
                                  struct habits habits)
{
    struct game game = deep_crypt_scene(picture);
    struct bot bot = bot_new(SKILL_CAREFUL, 0);

    game.crypt.gold = gold;
    game.crypt.hp = hp;
    bot.habits = habits;
    return bot_choose(&bot, &game);
}

static void a_bot_spends_and_seeks_gold_as_its_habits_say(void **state)
{
    const struct habits usual = {0};

    (void)state;
    assert_int_equal(careful_choice("@.W>\n", 3, 3, usual), ACTION_WAIT);
    assert_int_equal(careful_choice("@.W>\n", 3, 3, (struct habits){.banned = VERB_WAIT}),
                     ACTION_RIGHT);
    assert_int_equal(careful_choice("$@....>\n", 0, 3, usual), ACTION_LEFT);
    assert_int_equal(careful_choice("$@....>\n", 0, 3, (struct habits){.greed = GREED_NONE}),
                     ACTION_RIGHT);
    assert_int_equal(careful_choice("$...@..>\n", 0, 3, usual), ACTION_RIGHT);
    assert_int_equal(careful_choice("$...@..>\n", 0, 3, (struct habits){.greed = GREED_ANY}),
                     ACTION_LEFT);
    assert_int_equal(careful_choice("&...@....>\n", 9, 2, usual), ACTION_LEFT);
    assert_int_equal(careful_choice("&...@....>\n", 8, 2, usual), ACTION_RIGHT);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(hints_pass_a_floor_in_par),
        cmocka_unit_test(a_hint_admits_that_it_costs_a_heart),
        cmocka_unit_test(hints_spend_no_more_hearts_than_they_must),
        cmocka_unit_test(a_doomed_player_still_gets_a_legal_hint),
        cmocka_unit_test(a_step_into_a_dead_end_is_a_trap),
        cmocka_unit_test(the_step_onto_the_gate_is_no_trap),
        cmocka_unit_test(bots_do_not_know_the_wander_rolls),
        cmocka_unit_test(better_bots_go_deeper),
        cmocka_unit_test(a_hint_buys_a_wait_only_to_save_a_heart),
        cmocka_unit_test(a_bot_spends_and_seeks_gold_as_its_habits_say),
    };

    scratch = scratch_new(SCRATCH_DEFAULT_SLOTS);

    const int failed = cmocka_run_group_tests(tests, NULL, NULL);

    scratch_free(scratch);
    return failed;
}
