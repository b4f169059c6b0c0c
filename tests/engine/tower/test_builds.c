/* Upgrades, kits and the feats that earn them. */
#include "engine/tower/scene.h"
#include "support/test.h"

static void heart_adds_a_full_heart(void **state)
{
    const struct tower tower = scene_with_upgrade(UPGRADE_HEART, "@\n");

    (void)state;
    assert_int_equal(tower.hp, 6);
    assert_int_equal(tower.max_hp, 6);
}

static void boots_ready_the_dash_sooner(void **state)
{
    struct tower tower = scene_with_upgrade(UPGRADE_BOOTS, "@...z\n");

    (void)state;
    play(&tower, "R...L");
    assert_int_equal(tower.dash_wait, 3);
}

static void maul_adds_to_a_full_slam(void **state)
{
    struct tower tower = scene_with_upgrade(UPGRADE_MAUL, "@Z\n");

    (void)state;
    play(&tower, "ccs");
    assert_int_equal(tower.enemies[0].hp, 1);
}

static void knuckle_adds_to_a_weak_slam(void **state)
{
    struct tower tower = scene_with_upgrade(UPGRADE_KNUCKLE, "@Z\n");

    (void)state;
    play(&tower, "cs");
    assert_int_equal(tower.enemies[0].hp, 4);
}

static void awl_adds_to_hits_on_the_stunned(void **state)
{
    struct tower tower = scene_with_upgrade(UPGRADE_AWL, ".@.b#z\n");

    (void)state;
    play(&tower, "..l");
    assert_int_equal(tower.enemies[0].hp, 3);
}

static void sandglass_adds_time_and_gold(void **state)
{
    struct tower plain = scene("@z\n");
    struct tower timed = scene_with_upgrade(UPGRADE_SANDGLASS, "@z\n");

    (void)state;
    assert_int_equal(tower_bonus_turns_left(&timed), tower_bonus_turns_left(&plain) + 3);
    play(&plain, "rr");
    play(&timed, "rr");
    assert_int_equal(timed.gold, plain.gold + 1);
}

static void salve_adds_to_healing(void **state)
{
    struct tower tower = scene_with_upgrade(UPGRADE_SALVE, "@\n");

    (void)state;
    tower.hp = 1;
    tower_grant(&tower, (struct gift){GIFT_HEAL, .heal = 2});
    assert_int_equal(tower.hp, 4);
}

static void upgrades_stack_to_their_limit_and_then_turn_to_gold(void **state)
{
    struct tower tower = scene("@\n");

    (void)state;
    for (int i = 0; i < 4; i++)
        tower_grant(&tower, (struct gift){GIFT_UPGRADE, .which = UPGRADE_HEART});
    assert_int_equal(tower.max_hp, 8);
    assert_int_equal(tower.gold, tower_rules_of(&tower)->upgrades[UPGRADE_HEART].price);
}

static void the_duelist_lunges_for_three_and_has_one_charge_level(void **state)
{
    struct tower tower = scene_with_kit(KIT_DUELIST, "@.Z\n");

    (void)state;
    play(&tower, "rrc");
    assert_int_equal(tower.enemies[0].hp, 2);
    assert_int_equal(tower.max_hp, 6);
    assert_int_equal(tower_refusal(&tower, ACTION_CHARGE), REFUSAL_FULLY_CHARGED);
}

static void the_runner_dashes_after_two_turns_and_has_four_hearts(void **state)
{
    struct tower tower = scene_with_kit(KIT_RUNNER, "@...z\n");

    (void)state;
    play(&tower, "R..L");
    assert_int_equal(tower.max_hp, 4);
}

static void the_breaker_walks_with_a_charge_and_dashes_two_tiles(void **state)
{
    struct tower tower = scene_with_kit(KIT_BREAKER, "@....Z\n");

    (void)state;
    play(&tower, "crR");
    assert_board(&tower, "...@.b\n");
    assert_int_equal(tower.charge, 1);
    assert_int_equal(tower.dash_wait, 5);
    play(&tower, "r");
    assert_int_equal(tower.charge, 0);
}

static uint8_t kits_after(const char *actions, const char *picture)
{
    struct tower tower = scene(picture);

    play(&tower, actions);
    return tower.kits_earned;
}

static void a_fight_cleared_unhurt_without_a_slam_earns_the_duelist(void **state)
{
    (void)state;
    assert_int_equal(kits_after("rr", "@z\n"), 1 << KIT_DUELIST);
    assert_int_equal(kits_after("csr", "@z\n"), 0);
    assert_int_equal(kits_after(".rr", "@w\n"), 0);
}

static void dash_kill_dash_in_three_turns_earns_the_runner(void **state)
{
    (void)state;
    assert_int_equal(kits_after("RrL", "@...n#z\n"), 1 << KIT_RUNNER);
    assert_int_equal(kits_after("Rr.L", "@...n#z\n"), 0);
    assert_int_equal(kits_after("RrrL", "@...z#z\n"), 0);
}

static void three_kills_with_one_slam_earn_the_breaker(void **state)
{
    (void)state;
    assert_int_equal(kits_after("ccs", "zz#.\n"
                                       "@z#z\n"),
                     1 << KIT_BREAKER);
    assert_int_equal(kits_after("ccs", "zZ#.\n"
                                       "@z#z\n"),
                     0);
}

static void extra_hearts_come_full_and_never_kill_on_leaving(void **state)
{
    struct game game = {.setup.mode = MODE_TOWER, .tower = scene("@z\n")};

    (void)state;
    game_set_extra_hearts(&game, 3);
    assert_int_equal(game.tower.hp, 8);
    game.tower.hp = 2;
    game_set_extra_hearts(&game, 0);
    assert_int_equal(game.tower.hp, 1);
    assert_int_equal(game.tower.max_hp, 5);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(heart_adds_a_full_heart),
        cmocka_unit_test(boots_ready_the_dash_sooner),
        cmocka_unit_test(maul_adds_to_a_full_slam),
        cmocka_unit_test(knuckle_adds_to_a_weak_slam),
        cmocka_unit_test(awl_adds_to_hits_on_the_stunned),
        cmocka_unit_test(sandglass_adds_time_and_gold),
        cmocka_unit_test(salve_adds_to_healing),
        cmocka_unit_test(upgrades_stack_to_their_limit_and_then_turn_to_gold),
        cmocka_unit_test(the_duelist_lunges_for_three_and_has_one_charge_level),
        cmocka_unit_test(the_runner_dashes_after_two_turns_and_has_four_hearts),
        cmocka_unit_test(the_breaker_walks_with_a_charge_and_dashes_two_tiles),
        cmocka_unit_test(a_fight_cleared_unhurt_without_a_slam_earns_the_duelist),
        cmocka_unit_test(dash_kill_dash_in_three_turns_earns_the_runner),
        cmocka_unit_test(three_kills_with_one_slam_earn_the_breaker),
        cmocka_unit_test(extra_hearts_come_full_and_never_kill_on_leaving),
    };

    return cmocka_run_group_tests(tests, NULL, NULL);
}
