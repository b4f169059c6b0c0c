/* The relics that rules 2 adds. Each scene is played with the relic and without it. */
#include "engine/array.h"
#include "engine/tower/arena.h"
#include "engine/tower/dealer/deal.h"
#include "support/test.h"

struct example {
    const char *key, *picture, *actions;
};

struct pair {
    const struct perk *relic;
    struct tower with, without;
};

/* The player has the Shove, and the first enemy has HP to spare unless it is to be unhurt. */
static struct pair play_both(struct example example, uint8_t tool_wait)
{
    const uint32_t relic = perk_find(tower_rules2.relics, tower_rules2.relic_count, example.key);
    struct pair pair = {.relic = &tower_rules2.relics[relic],
                        .without = arena_with_tool(TOOL_SHOVE, example.picture)};

    assert_in_range(relic, 0, tower_rules2.relic_count - 1);
    pair.without.tool_wait = tool_wait;
    if (pair.relic->changes[0].trait != TRAIT_UNHURT_BONUS)
        pair.without.enemies[0].hp = 20;
    pair.with = pair.without;
    tower_grant(&pair.with, (struct gift){.kind = GIFT_RELIC, .which = (uint8_t)relic});
    play(&pair.without, example.actions);
    play(&pair.with, example.actions);
    return pair;
}

static int32_t extra_damage(struct example example)
{
    const struct pair pair = play_both(example, 0);

    return pair.without.enemies[0].hp - pair.with.enemies[0].hp;
}

static void each_deals_its_damage_only_when_it_says(void **state)
{
    static const struct example examples[][2] = {
        {{"spur", "@...z.z\n", "Rr"}, {"spur", "@...z.z\n", "R.r"}},
        {{"first-blood", "@z.z\n", "rr"}, {"first-blood", "@z.z\n", "cs"}},
        {{"nail", "@z#z\n", "r"}, {"nail", "@z.z\n", "r"}},
        {{"fissure", "@....z#z\n", "ccs"}, {"fissure", "@....z#z\n", "cs"}},
        {{"brazier", "@z.z\n", "c"}, {"brazier", "@.zz\n", "c"}},
        {{"barbs", "@z...z\n", ">"}, {"barbs", "@z...z\n", "r"}},
        {{"thunderclap", "...z\n@z..\n", ">"}, {"thunderclap", "z...\n@z..\n", ">"}},
        {{"turncoat", "z@.b\n", ".."}, {"turncoat", "z@#b\n", "l"}},
    };

    (void)state;
    for (size_t i = 0; i < COUNT_OF(examples); i++) {
        const struct perk *const relic = play_both(examples[i][0], 0).relic;

        print_message("%s\n", relic->key);
        assert_int_equal(extra_damage(examples[i][0]),
                         relic->amount > 0 ? relic->amount : relic->changes[0].amount);
        assert_int_equal(extra_damage(examples[i][1]), 0);
    }
}

static void some_move_an_enemy_or_leave_an_urn(void **state)
{
    const struct pair wave = play_both((struct example){"bow-wave", "@...z..z\n", "R"}, 0);
    const struct pair gauntlet = play_both((struct example){"gauntlet", "@z..z\n", "r"}, 0);
    const struct pair cracker = play_both((struct example){"firecracker", "@...zz\n", "R"}, 0);

    (void)state;
    assert_arena(&wave.with, "...@.z.z\n");
    assert_arena(&gauntlet.with, "@.z.z\n");
    assert_arena(&cracker.with, "U..@zz\n");
}

static void some_stun(void **state)
{
    const struct pair cape = play_both((struct example){"red-cape", "w@...#z\n", ".R"}, 0);
    const struct pair calm = play_both((struct example){"red-cape", "z@...#z\n", "R"}, 0);
    const struct pair smoke = play_both((struct example){"smoke-pot", "z@z...\n", ">"}, 0);

    (void)state;
    assert_int_equal(cape.with.enemies[0].intent, INTENT_STUNNED);
    assert_int_equal(calm.with.enemies[0].intent, INTENT_RESTING);
    assert_int_equal(smoke.with.enemies[0].intent, INTENT_STUNNED);
    assert_int_equal(smoke.without.enemies[0].intent, INTENT_RESTING);
}

static void some_bring_the_tool_back_sooner(void **state)
{
    static const struct example examples[] = {
        {"reel", "@zz\n", "."}, {"slipstream", "w@...#z\n", ".R"}, {"whetstone", "@.zz\n", "r"}};
    const struct pair bandolier = play_both((struct example){"bandolier", "@z...z\n", ">"}, 0);

    (void)state;
    for (size_t i = 0; i < COUNT_OF(examples); i++) {
        const struct pair pair = play_both(examples[i], 5);

        assert_int_equal(pair.without.tool_wait - pair.with.tool_wait, pair.relic->amount);
    }
    assert_in_range(bandolier.with.tool_wait, 1, bandolier.without.tool_wait - 1);
}

static void some_chain_one_verb_into_another(void **state)
{
    const struct pair recoil = play_both((struct example){"recoil", "@...#zz\n", "cRs"}, 0);
    const struct pair sling = play_both((struct example){"sling", "@...z..z\n", "R>"}, 0);
    const struct pair flywheel = play_both((struct example){"flywheel", "@z..z\n", ">"}, 0);

    (void)state;
    assert_true(recoil.with.dash_wait == 0 && recoil.without.dash_wait > 0);
    assert_true(sling.with.dash_wait == 0 && sling.without.dash_wait > 0);
    assert_int_equal(flywheel.with.charge, flywheel.relic->amount);
}

static void the_buckler_covers_the_turn_of_the_tool_alone(void **state)
{
    const struct pair used = play_both((struct example){"buckler", "w@z..z\n", ".>"}, 0);
    const struct pair unused = play_both((struct example){"buckler", "w@z..z\n", ".."}, 0);

    (void)state;
    assert_int_equal(used.with.hp, used.with.max_hp);
    assert_true(used.without.hp < used.without.max_hp);
    assert_true(unused.with.hp < unused.with.max_hp);
}

static void the_coil_charges_in_fights_alone(void **state)
{
    struct tower tower = play_both((struct example){"coil", "@zz\n", ""}, 0).with;

    (void)state;
    tower_deal(&tower, (struct place){1, 1, 0}, NULL);
    assert_int_equal(tower.charge, FULL_CHARGE);
    tower_deal(&tower, (struct place){2, 0, 0}, NULL);
    assert_int_equal(tower.charge, 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_deals_its_damage_only_when_it_says),
        cmocka_unit_test(some_move_an_enemy_or_leave_an_urn),
        cmocka_unit_test(some_stun),
        cmocka_unit_test(some_bring_the_tool_back_sooner),
        cmocka_unit_test(some_chain_one_verb_into_another),
        cmocka_unit_test(the_buckler_covers_the_turn_of_the_tool_alone),
        cmocka_unit_test(the_coil_charges_in_fights_alone),
    };

    return cmocka_run_group_tests(tests, NULL, NULL);
}
