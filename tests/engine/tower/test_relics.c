/* What each relic does. */
#include "engine/tower/dealer/deal.h"
#include "engine/tower/scene.h"
#include "support/test.h"

static void add_relic(struct tower *tower, enum relic relic)
{
    tower_grant(tower, (struct gift){.kind = GIFT_RELIC, .which = (uint8_t)relic});
}

static void wake_dashes_through_enemies_and_hurts_each(void **state)
{
    struct tower tower = scene_with_relic(RELIC_WAKE, "@ZZ.Z\n");

    (void)state;
    play(&tower, "R");
    assert_board(&tower, ".bb@b\n");
    assert_int_equal(tower.enemies[0].hp, 5);
    assert_int_equal(tower.enemies[1].hp, 5);
    assert_int_equal(tower.enemies[2].hp, 6);
}

static void long_stride_goes_further_and_charges_over_a_gap(void **state)
{
    struct tower gap = scene_with_relic(RELIC_LONG_STRIDE, "@.~....z\n");
    struct tower flat = scene_with_relic(RELIC_LONG_STRIDE, "@......z\n");

    (void)state;
    play(&gap, "R");
    assert_board(&gap, "..~..@.w\n");
    assert_int_equal(gap.charge, 2);
    play(&flat, "R");
    assert_int_equal(flat.charge, 0);
}

static void ram_stuns_the_enemy_that_a_dash_ends_at(void **state)
{
    struct tower tower = scene_with_relic(RELIC_RAM, "@...b\n");

    (void)state;
    play(&tower, ".Rrr");
    assert_int_equal(tower.hp, 5);
    assert_int_equal(tower.enemies[0].hp, 2);
}

static void tailwind_readies_the_dash_on_any_kill(void **state)
{
    struct tower tower = scene_with_relic(RELIC_TAILWIND, "@...z#z\n");

    (void)state;
    play(&tower, "ccR");
    assert_int_equal(tower.dash_wait, 3);
    play(&tower, "sL");
}

static void dynamo_charges_on_each_dash(void **state)
{
    struct tower tower = scene_with_relic(RELIC_DYNAMO, "@...z\n");

    (void)state;
    play(&tower, "cR");
    assert_int_equal(tower.charge, 2);
}

static void cinder_heels_burn_beside_the_end_of_a_dash(void **state)
{
    struct tower tower = scene_with_relic(RELIC_CINDER_HEELS, "...ZZ\n"
                                                              "@...Z\n");

    (void)state;
    play(&tower, "R");
    assert_int_equal(tower.enemies[0].hp, 4);
    assert_int_equal(tower.enemies[1].hp, 6);
    assert_int_equal(tower.enemies[2].hp, 4);
}

static void skewer_hits_behind_a_lunge_but_not_through_a_wall(void **state)
{
    struct tower tower = scene_with_relic(RELIC_SKEWER, "@.ZZZZ\n");
    struct tower walled = scene_with_relic(RELIC_SKEWER, "@.Z#Z\n");

    (void)state;
    play(&tower, "rr");
    assert_int_equal(tower.enemies[1].hp, 4);
    assert_int_equal(tower.enemies[2].hp, 6);
    play(&walled, "r");
    assert_int_equal(walled.enemies[1].hp, 6);
}

static void riposte_cancels_the_mark_of_whoever_is_hit(void **state)
{
    struct tower tower = scene_with_relic(RELIC_RIPOSTE, "@b\n");

    (void)state;
    play(&tower, ".r");
    assert_non_null(last_event(EVENT_CANCEL));
    assert_int_equal(tower.hp, 5);
    assert_int_equal(tower.enemies[0].hp, 4);
}

static void pike_lunges_from_a_tile_further_and_over_a_gap(void **state)
{
    struct tower tower = scene_with_relic(RELIC_PIKE, "@.~Z\n");

    (void)state;
    play(&tower, "r");
    assert_int_equal(tower.enemies[0].hp, 4);
}

static void scythe_cuts_both_sides_of_the_target(void **state)
{
    struct tower tower = scene_with_relic(RELIC_SCYTHE, ".Z\n"
                                                        "@Z\n"
                                                        ".Z\n");

    (void)state;
    play(&tower, "r");
    for (int id = 0; id < 3; id++)
        assert_int_equal(tower.enemies[id].hp, id == 1 ? 5 : 4);
}

static void pommel_stuns_with_a_lunge_only(void **state)
{
    struct tower tower = scene_with_relic(RELIC_POMMEL, "@.b\n");

    (void)state;
    play(&tower, "r");
    assert_int_equal(tower.enemies[0].intent, INTENT_STUNNED);
    play(&tower, "rr");
    assert_int_equal(tower.enemies[0].hp, 1);
    assert_int_equal(tower.enemies[0].intent, INTENT_MARKING);
}

static void bloodrush_charges_on_a_light_kill(void **state)
{
    struct tower tower = scene_with_relic(RELIC_BLOODRUSH, "@z#z\n");

    (void)state;
    play(&tower, "r");
    assert_int_equal(tower.charge, 0);
    play(&tower, "r");
    assert_int_equal(tower.charge, 2);
}

static void quake_widens_a_full_slam_and_takes_its_push(void **state)
{
    struct tower tower = scene_with_relic(RELIC_QUAKE, "Z.Z@.ZZ\n");

    (void)state;
    play(&tower, "ccs");
    assert_board(&tower, "b.b@.bb\n");
    assert_int_equal(tower.enemies[0].hp, 6);
    assert_int_equal(tower.enemies[2].hp, 2);
    play(&tower, "cs");
    assert_board(&tower, "bb.@.bb\n");
}

static void mirror_bounces_bolts_only_while_charged(void **state)
{
    struct tower charged = scene_with_relic(RELIC_MIRROR, "s~@#z\n");
    struct tower slack = charged;

    (void)state;
    play(&charged, "c.");
    assert_board(&charged, ".~@#w\n");
    assert_int_equal(charged.hp, 4);
    play(&slack, "..");
    assert_int_equal(slack.hp, 3);
}

static void anvil_hurts_an_enemy_whose_push_is_blocked(void **state)
{
    struct tower tower = scene_with_relic(RELIC_ANVIL, ".Z@Z#\n");

    (void)state;
    play(&tower, "cs");
    assert_int_equal(tower.enemies[0].hp, 5);
    assert_int_equal(tower.enemies[1].hp, 3);
}

static void echo_gives_back_a_charge_for_a_killing_slam(void **state)
{
    struct tower tower = scene_with_relic(RELIC_ECHO, "@z#z\n");

    (void)state;
    play(&tower, "cs");
    assert_int_equal(tower.charge, 0);
    play(&tower, "cs");
    assert_int_equal(tower.charge, 2);
}

static void bell_stuns_with_a_slam(void **state)
{
    struct tower tower = scene_with_relic(RELIC_BELL, "@b.\n");

    (void)state;
    play(&tower, "csr");
    assert_int_equal(tower.enemies[0].hp, 3);
}

static void powder_horn_bursts_one_kill_a_turn(void **state)
{
    struct tower tower = scene_with_relic(RELIC_POWDER_HORN, "@zzZ\n"
                                                             "#Z##\n");

    (void)state;
    tower.enemies[0].hp = 1;
    play(&tower, "r");
    assert_board(&tower, "@..b\n"
                         "#b##\n");
    assert_int_equal(tower.enemies[2].hp, 6);
    assert_int_equal(tower.enemies[3].hp, 3);
}

static void last_ember_outlasts_one_deadly_turn(void **state)
{
    struct tower tower = scene_with_relic(RELIC_LAST_EMBER, "w@w\n");

    (void)state;
    tower.hp = 1;
    play(&tower, "..");
    assert_int_equal(tower.hp, 1);
    assert_non_null(last_event(EVENT_SURVIVED));
    assert_int_equal(last_event(EVENT_PLAYER_HURT)->amount, 1);
    play(&tower, "..");
    assert_int_equal(tower.status, STATUS_DEAD);
}

static void aegis_turns_one_blow_aside_on_each_floor(void **state)
{
    struct tower tower = scene_with_relic(RELIC_AEGIS, "@w\n");

    (void)state;
    play(&tower, "..");
    assert_int_equal(tower.hp, 5);
    play(&tower, "..");
    assert_int_equal(tower.hp, 4);
    tower_deal(&tower, (struct place){1, 2, 0}, NULL);
    assert_int_equal(tower.ward, 0);
    tower_deal(&tower, (struct place){2, 0, 0}, NULL);
    assert_int_equal(tower.ward, 1);
}

static void thorn_crown_stuns_the_neighbours_of_a_hurt_player(void **state)
{
    struct tower tower = scene_with_relic(RELIC_THORN_CROWN, "@w\n");

    (void)state;
    play(&tower, "..");
    assert_int_equal(last_event(EVENT_STUN)->amount, 2);
    assert_int_equal(tower.hp, 5);
    assert_int_equal(tower.max_hp, 6);
}

static void laurel_heals_with_the_speed_bonus(void **state)
{
    struct tower tower = scene_with_relic(RELIC_LAUREL, "@z\n");

    (void)state;
    tower.hp = 2;
    play(&tower, "rr");
    assert_int_equal(tower.hp, 3);
}

static void blood_price_buys_with_hearts_but_never_the_last(void **state)
{
    struct tower tower = scene_with_relic(RELIC_BLOOD_PRICE, "@\n");
    const struct item good = {tower.player, ITEM_GOOD, .price = 9,
                              .gift = {.kind = GIFT_RELIC, .which = RELIC_RAM}};

    (void)state;
    tower.gold = 8;
    for (int hearts = 6; hearts > 1; hearts--) {
        assert_int_equal(tower.max_hp, hearts);
        tower.items[0] = good;
        play(&tower, "t");
    }
    assert_true(tower_holds(&tower, RELIC_RAM));
    assert_int_equal(tower.gold, 8);
    assert_int_equal(tower.hp, 1);
    assert_int_equal(tower_take_refusal(&tower, &good), REFUSAL_TOO_DEAR);
}

static void glass_dagger_trades_a_heart_for_damage(void **state)
{
    struct tower tower = scene_with_relic(RELIC_GLASS_DAGGER, "@Z\n");

    (void)state;
    play(&tower, "r");
    assert_int_equal(tower.enemies[0].hp, 4);
    assert_int_equal(tower.max_hp, 4);
}

static void lodestone_charges_at_once_and_slows_the_dash(void **state)
{
    struct tower tower = scene_with_relic(RELIC_LODESTONE, "@...z\n");

    (void)state;
    play(&tower, "cR");
    assert_int_equal(tower.charge, 2);
    assert_int_equal(tower.dash_wait, 6);
}

static void gilded_chain_pays_more_for_less_time(void **state)
{
    struct tower plain = scene("@z\n");
    struct tower gilded = scene_with_relic(RELIC_GILDED_CHAIN, "@z\n");

    (void)state;
    assert_int_equal(tower_bonus_turns_left(&gilded), tower_bonus_turns_left(&plain) - 2);
    play(&plain, "rr");
    play(&gilded, "rr");
    assert_int_equal(gilded.gold, plain.gold + 10);
}

static void wake_tailwind_and_dynamo_chain_dashes_into_a_full_slam(void **state)
{
    struct tower tower = scene_with_relic(RELIC_WAKE, "@z...z.z\n");

    (void)state;
    add_relic(&tower, RELIC_TAILWIND);
    add_relic(&tower, RELIC_DYNAMO);
    tower.enemies[0].hp = tower.enemies[1].hp = 1;
    play(&tower, "RRs");
    assert_false(tower_fighting(&tower));
}

static void mirror_spends_a_full_charge_on_a_laser(void **state)
{
    struct tower tower = scene_with_relic(RELIC_MIRROR, "n~@#z\n");
    struct tower half = tower;

    (void)state;
    play(&half, "c..");
    assert_int_equal(half.hp, 1);
    play(&tower, "cc.");
    assert_board(&tower, ".~@#w\n");
    assert_int_equal(tower.hp, 4);
    assert_int_equal(tower.charge, 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(wake_dashes_through_enemies_and_hurts_each),
        cmocka_unit_test(long_stride_goes_further_and_charges_over_a_gap),
        cmocka_unit_test(ram_stuns_the_enemy_that_a_dash_ends_at),
        cmocka_unit_test(tailwind_readies_the_dash_on_any_kill),
        cmocka_unit_test(dynamo_charges_on_each_dash),
        cmocka_unit_test(cinder_heels_burn_beside_the_end_of_a_dash),
        cmocka_unit_test(skewer_hits_behind_a_lunge_but_not_through_a_wall),
        cmocka_unit_test(riposte_cancels_the_mark_of_whoever_is_hit),
        cmocka_unit_test(pike_lunges_from_a_tile_further_and_over_a_gap),
        cmocka_unit_test(scythe_cuts_both_sides_of_the_target),
        cmocka_unit_test(pommel_stuns_with_a_lunge_only),
        cmocka_unit_test(bloodrush_charges_on_a_light_kill),
        cmocka_unit_test(quake_widens_a_full_slam_and_takes_its_push),
        cmocka_unit_test(mirror_bounces_bolts_only_while_charged),
        cmocka_unit_test(anvil_hurts_an_enemy_whose_push_is_blocked),
        cmocka_unit_test(echo_gives_back_a_charge_for_a_killing_slam),
        cmocka_unit_test(bell_stuns_with_a_slam),
        cmocka_unit_test(powder_horn_bursts_one_kill_a_turn),
        cmocka_unit_test(last_ember_outlasts_one_deadly_turn),
        cmocka_unit_test(aegis_turns_one_blow_aside_on_each_floor),
        cmocka_unit_test(thorn_crown_stuns_the_neighbours_of_a_hurt_player),
        cmocka_unit_test(laurel_heals_with_the_speed_bonus),
        cmocka_unit_test(blood_price_buys_with_hearts_but_never_the_last),
        cmocka_unit_test(glass_dagger_trades_a_heart_for_damage),
        cmocka_unit_test(lodestone_charges_at_once_and_slows_the_dash),
        cmocka_unit_test(gilded_chain_pays_more_for_less_time),
        cmocka_unit_test(wake_tailwind_and_dynamo_chain_dashes_into_a_full_slam),
        cmocka_unit_test(mirror_spends_a_full_charge_on_a_laser),
    };

    return cmocka_run_group_tests(tests, NULL, NULL);
}
