/* Every death of a bot, in either mode, has a way out that the real step confirms. */
#include "bots/bot.h"
#include "bots/way_out.h"
#include "support/test.h"

enum {
    MOMENTS_MAX = 200,
};

static struct game moments[MOMENTS_MAX];

/* Gives the number of moments on the fatal floor or in the fatal room, or 0 if the bot lived. */
static uint32_t play_to_death(enum mode mode, uint32_t seed, struct scratch *scratch)
{
    const struct setup setup = {.mode = mode, .rules = 1, .seed = seed};
    struct bot bot = bot_new(seed % 4 == 0 ? SKILL_REGULAR : SKILL_NOVICE, seed);
    struct standing standing;
    struct game game;

    assert_true(game_start(&game, &setup, scratch));
    while ((standing = game_standing(&game)).status == STATUS_PLAYING &&
           standing.stage_turn < MOMENTS_MAX) {
        moments[standing.stage_turn] = game;
        game_play(&game, bot_choose(&bot, &game), scratch, NULL);
    }
    return standing.status == STATUS_DEAD ? standing.stage_turn : 0;
}

static void assert_line_lives(const struct game *start, const struct way_out *way_out)
{
    struct game game = *start;

    for (uint32_t turn = 0; turn < way_out->line.length; turn++)
        assert_int_equal(game_step(&game, way_out->line.actions[turn], NULL), REFUSAL_NONE);
    assert_true(game_standing(&game).hp > 0);
    if (way_out->ending == WAY_OUT_LIVED)
        assert_int_equal(way_out->line.length, WAY_OUT_TOWER_TURNS);
    else
        assert_int_equal(game_standing(&game).passed, game_standing(start).passed + 1);
}

/* A plain search that shares nothing with the one under test. */
static bool can_live(const struct game *game, uint32_t turns)
{
    const struct standing standing = game_standing(game);

    if (standing.status == STATUS_DEAD)
        return false;
    if (turns == 0 || standing.status != STATUS_PLAYING)
        return true;
    for (enum action action = 0; action < ACTION_COUNT; action++) {
        struct game after = *game;

        if (game_step(&after, action, NULL) == REFUSAL_NONE && can_live(&after, turns - 1))
            return true;
    }
    return false;
}

static void check_deaths(enum mode mode)
{
    struct scratch *scratch = scratch_new(SCRATCH_DEFAULT_SLOTS);
    const uint32_t runs = sample_size(60, 2000);
    uint32_t deaths = 0;

    for (uint32_t seed = 0; seed < runs; seed++) {
        const uint32_t count = play_to_death(mode, seed, scratch);
        struct way_out way_out;

        if (count == 0)
            continue;
        deaths++;
        assert_true(way_out_find(moments, count, scratch, &way_out));
        assert_int_equal(way_out.ending == WAY_OUT_GATE, mode == MODE_CRYPT);
        assert_line_lives(&moments[way_out.moment], &way_out);
        for (uint32_t later = way_out.moment + 1; mode == MODE_TOWER && later < count; later++)
            assert_false(can_live(&moments[later], WAY_OUT_TOWER_TURNS));

        assert_true(way_out_find(moments, 1, scratch, &way_out));
        assert_line_lives(&moments[0], &way_out);
    }
    assert_true(deaths > runs / 2);
    scratch_free(scratch);
}

static void each_death_in_the_crypt_has_a_line_to_the_gate(void **state)
{
    (void)state;
    check_deaths(MODE_CRYPT);
}

static void each_death_in_the_tower_has_a_line_from_the_latest_turn_possible(void **state)
{
    (void)state;
    check_deaths(MODE_TOWER);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_death_in_the_crypt_has_a_line_to_the_gate),
        cmocka_unit_test(each_death_in_the_tower_has_a_line_from_the_latest_turn_possible),
    };

    return cmocka_run_group_tests(tests, NULL, NULL);
}
