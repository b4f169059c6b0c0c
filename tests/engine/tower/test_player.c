/* The player's verbs, the terrain, and what a cleared room gives. */
#include "engine/tower/scene.h"
#include "support/test.h"

static void a_refused_action_says_why_and_takes_no_turn(void **state)
{
    struct tower tower = scene(".D..\n"
                               "~@#z\n");

    (void)state;
    assert_int_equal(tower_step(&tower, ACTION_LEFT, NULL), REFUSAL_GAP);
    assert_int_equal(tower_step(&tower, ACTION_RIGHT, NULL), REFUSAL_WALL);
    assert_int_equal(tower_step(&tower, ACTION_UP, NULL), REFUSAL_DOOR_SHUT);
    assert_int_equal(tower_step(&tower, ACTION_DASH_LEFT, NULL), REFUSAL_NO_LANDING);
    assert_int_equal(tower_step(&tower, ACTION_SLAM, NULL), REFUSAL_NO_CHARGE);
    assert_int_equal(tower_step(&tower, ACTION_TAKE, NULL), REFUSAL_NOTHING_HERE);
    assert_int_equal(tower_step(&tower, ACTION_COUNT, NULL), REFUSAL_NOT_IN_MODE);
    assert_int_equal(tower.turn, 0);
}

static void moving_into_an_enemy_hits_it_for_one(void **state)
{
    struct tower tower = scene("@Z\n");

    (void)state;
    assert_true(tower_step_attacks(&tower, DIRECTION_RIGHT));
    play(&tower, "r");
    assert_board(&tower, "@b\n");
    assert_int_equal(tower.enemies[0].hp, 5);
    assert_int_equal(last_event(EVENT_ATTACK)->detail, 0);
}

static void a_step_straight_at_an_enemy_lunges(void **state)
{
    struct tower tower = scene("@.Z\n"
                               "...\n");

    (void)state;
    assert_true(tower_step_attacks(&tower, DIRECTION_RIGHT));
    assert_false(tower_step_attacks(&tower, DIRECTION_DOWN));
    play(&tower, "r");
    assert_board(&tower, ".@b\n"
                         "...\n");
    assert_int_equal(tower.enemies[0].hp, 5);
    assert_int_equal(last_event(EVENT_ATTACK)->detail, 1);
    play(&tower, "dr");
    assert_int_equal(tower.enemies[0].hp, 5);
}

static void a_dash_goes_three_tiles_over_gaps_and_ends_on_floor(void **state)
{
    struct tower over = scene("@~~..z\n");
    struct tower short_of = scene("@.~~.z\n");

    (void)state;
    play(&over, "R");
    assert_board(&over, ".~~@.w\n");
    play(&short_of, "R");
    assert_board(&short_of, ".@~~.w\n");
}

static void a_dash_stops_before_a_wall_an_urn_or_an_enemy(void **state)
{
    struct tower wall = scene("@.#.z\n");
    struct tower urn = scene("@.u.z\n");
    struct tower enemy = scene("@.z..\n");

    (void)state;
    play(&wall, "R");
    assert_board(&wall, ".@#.w\n");
    play(&urn, "R");
    assert_board(&urn, ".@u.w\n");
    play(&enemy, "R");
    assert_board(&enemy, ".@w..\n");
    assert_int_equal(enemy.enemies[0].hp, 2);
}

static void the_dash_is_ready_again_after_four_turns(void **state)
{
    struct tower tower = scene("@...#z\n");

    (void)state;
    play(&tower, "R...");
    assert_int_equal(tower_refusal(&tower, ACTION_DASH_LEFT), REFUSAL_DASH_NOT_READY);
    play(&tower, ".L");
}

static void a_light_kill_readies_the_dash_and_a_slam_kill_does_not(void **state)
{
    struct tower light = scene("@...z#z\n");
    struct tower slam = scene("@...z#z\n");

    (void)state;
    play(&light, "Rr");
    assert_int_equal(light.dash_wait, 3);
    play(&light, "r");
    assert_int_equal(light.dash_wait, 0);
    play(&slam, "ccRs");
    assert_int_equal(slam.enemy_count, 1);
    assert_int_equal(slam.dash_wait, 3);
}

static void a_charge_has_two_levels_and_survives_only_a_dash_or_a_wait(void **state)
{
    struct tower tower = scene("@...Z\n");

    (void)state;
    play(&tower, "cc");
    assert_int_equal(tower_refusal(&tower, ACTION_CHARGE), REFUSAL_FULLY_CHARGED);
    play(&tower, ".R");
    assert_int_equal(tower.charge, 2);
    play(&tower, "r");
    assert_int_equal(tower.charge, 0);
    play(&tower, "cl");
    assert_int_equal(tower.charge, 0);
}

static void a_slam_hits_and_pushes_all_eight_neighbours(void **state)
{
    struct tower tower = scene(".....\n"
                               ".ZZZ.\n"
                               ".Z@Z.\n"
                               ".ZZZ.\n"
                               "....Z\n");

    (void)state;
    play(&tower, "cs");
    assert_board(&tower, "b.b.b\n"
                         ".....\n"
                         "b.@.b\n"
                         "...b.\n"
                         "b.b.b\n");
    for (int id = 0; id < 8; id++)
        assert_int_equal(tower.enemies[id].hp, 5);
    assert_int_equal(tower.enemies[8].hp, 6);
    assert_int_equal(tower.charge, 0);
}

static void a_full_slam_deals_four(void **state)
{
    struct tower tower = scene("@Z\n");

    (void)state;
    play(&tower, "ccs");
    assert_int_equal(tower.enemies[0].hp, 2);
}

static void a_slam_cancels_a_mark(void **state)
{
    struct tower tower = scene("@w#\n");

    (void)state;
    play(&tower, "cs");
    assert_non_null(last_event(EVENT_CANCEL));
    assert_int_equal(tower.hp, 5);
}

static void a_push_into_a_gap_kills(void **state)
{
    struct tower tower = scene("@Z~z\n");

    (void)state;
    play(&tower, "cs");
    assert_board(&tower, "@.~w\n");
    assert_int_equal(last_event(EVENT_ENEMY_DIED)->detail, SUBJECT_GAP);
}

static void an_urn_that_is_hit_marks_its_neighbours_and_bursts_next_turn(void **state)
{
    struct tower tower = scene("..Z..\n"
                               "@u..z\n"
                               ".....\n");

    (void)state;
    play(&tower, "r");
    assert_marks(&tower, "222..\n"
                         "2U2.w\n"
                         "222..\n");
    assert_int_equal(tower_refusal(&tower, ACTION_RIGHT), REFUSAL_WALL);
    assert_int_equal(tower.hp, 5);
    play(&tower, ".");
    assert_board(&tower, "..b..\n"
                         "@...w\n"
                         ".....\n");
    assert_int_equal(tower.hp, 3);
    assert_int_equal(tower.enemies[0].hp, 4);
}

static void urns_set_each_other_off_a_turn_apart(void **state)
{
    struct tower tower = scene("...@uu.#z\n");

    (void)state;
    play(&tower, "csl");
    assert_marks(&tower, "..@.2U2#w\n");
    assert_int_equal(tower.hp, 5);
}

static void an_enemy_pushed_against_an_urn_lights_it(void **state)
{
    struct tower tower = scene("@Zu\n");

    (void)state;
    play(&tower, "cs");
    assert_board(&tower, "@bU\n");
}

static void spikes_rise_every_third_turn_under_anybody(void **state)
{
    struct tower tower = scene("@^#Z\n");

    (void)state;
    tile_set_add(&tower.spikes, tower.enemies[0].at);
    play(&tower, "r");
    assert_marks(&tower, ".@#b\n");
    play(&tower, ".");
    assert_marks(&tower, ".1#1\n");
    play(&tower, ".");
    assert_int_equal(tower.hp, 4);
    assert_int_equal(tower.enemies[0].hp, 5);
    play(&tower, "..");
    assert_int_equal(tower.hp, 4);
}

static void the_last_heart_ends_the_run_and_names_the_killer(void **state)
{
    struct tower tower = scene("@.b\n");

    (void)state;
    tower.hp = 1;
    play(&tower, "..");
    assert_int_equal(tower.status, STATUS_DEAD);
    assert_int_equal(tower.killer, enemy_kind_subject(ENEMY_BULL, false));
    assert_int_equal(last_event(EVENT_PLAYER_HURT)->amount, 2);
    assert_int_equal(tower_refusal(&tower, ACTION_WAIT), REFUSAL_NOT_PLAYING);
}

static void the_last_kill_opens_the_door_and_shows_the_chest(void **state)
{
    struct tower tower = scene("D$@z\n");

    (void)state;
    assert_board(&tower, "D.@w\n");
    play(&tower, "rr");
    assert_board(&tower, "D$@.\n");
    assert_int_equal(tower.rooms_cleared, 1);
    tower.gold = 0;
    play(&tower, "lt");
    assert_int_equal(tower.gold, 10);
    assert_int_equal(tower_refusal(&tower, ACTION_TAKE), REFUSAL_NOTHING_HERE);
    play(&tower, "l");
    assert_int_equal(tower.status, STATUS_PLAYING);
    play(&tower, "t");
    assert_int_equal(tower.status, STATUS_LEAVING);
    assert_int_equal(tower.next.position, 2);
}

static void nothing_hurts_in_a_cleared_room_and_the_dash_is_free(void **state)
{
    struct tower tower = scene(".u..\n"
                               "z@^.\n");

    (void)state;
    play(&tower, "lulr.....");
    assert_int_equal(tower.hp, 5);
    play(&tower, "LR");
}

static void the_speed_bonus_is_paid_up_to_the_last_turn_on_show(void **state)
{
    struct tower swift = scene("@z\n");
    const struct tower_rules *rules = tower_rules_of(&swift);

    (void)state;
    play(&swift, "r");
    while (tower_bonus_turns_left(&swift) > 1)
        play(&swift, ".");

    struct tower slow = swift;

    play(&swift, "r");
    assert_int_equal(swift.gold, rules->clear_gold + rules->traits[TRAIT_BONUS_GOLD]);
    play(&slow, ".");
    assert_non_null(last_event(EVENT_BONUS_LOST));
    play(&slow, "r");
    assert_int_equal(slow.gold, rules->clear_gold);
}

static struct tower shop_selling(struct gift gift, uint32_t gold)
{
    struct tower tower = scene("@\n");

    tower.items[0] = (struct item){tower.player, ITEM_GOOD, .price = 6, .gift = gift};
    tower.gold = gold;
    return tower;
}

static void a_good_costs_its_price_and_is_never_sold_in_vain(void **state)
{
    struct tower healer = shop_selling((struct gift){GIFT_HEAL, .heal = 2}, 5);
    struct tower cobbler = shop_selling((struct gift){GIFT_UPGRADE, .which = UPGRADE_BOOTS}, 6);

    (void)state;
    assert_int_equal(tower_refusal(&healer, ACTION_TAKE), REFUSAL_FULL_HEALTH);
    healer.hp = 4;
    assert_int_equal(tower_refusal(&healer, ACTION_TAKE), REFUSAL_TOO_DEAR);
    healer.gold = 7;
    play(&healer, "t");
    assert_int_equal(healer.gold, 1);
    assert_int_equal(healer.hp, 5);
    cobbler.upgrades[UPGRADE_BOOTS] = 2;
    assert_int_equal(tower_refusal(&cobbler, ACTION_TAKE), REFUSAL_UPGRADE_AT_LIMIT);
}

static void picking_one_relic_removes_the_others(void **state)
{
    struct tower tower = scene("@.\n");

    (void)state;
    tower.items[0] = (struct item){scene_tile(0, 0), ITEM_RELIC,
                                   .gift = {.kind = GIFT_RELIC, .which = RELIC_RAM}};
    tower.items[1] = (struct item){scene_tile(1, 0), ITEM_RELIC,
                                   .gift = {.kind = GIFT_RELIC, .which = RELIC_BELL}};
    play(&tower, "t");
    assert_true(relic_set_equal(&tower.relics, &(struct relic_set){{1U << RELIC_RAM}}));
    assert_board(&tower, "@.\n");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_refused_action_says_why_and_takes_no_turn),
        cmocka_unit_test(moving_into_an_enemy_hits_it_for_one),
        cmocka_unit_test(a_step_straight_at_an_enemy_lunges),
        cmocka_unit_test(a_dash_goes_three_tiles_over_gaps_and_ends_on_floor),
        cmocka_unit_test(a_dash_stops_before_a_wall_an_urn_or_an_enemy),
        cmocka_unit_test(the_dash_is_ready_again_after_four_turns),
        cmocka_unit_test(a_light_kill_readies_the_dash_and_a_slam_kill_does_not),
        cmocka_unit_test(a_charge_has_two_levels_and_survives_only_a_dash_or_a_wait),
        cmocka_unit_test(a_slam_hits_and_pushes_all_eight_neighbours),
        cmocka_unit_test(a_full_slam_deals_four),
        cmocka_unit_test(a_slam_cancels_a_mark),
        cmocka_unit_test(a_push_into_a_gap_kills),
        cmocka_unit_test(an_urn_that_is_hit_marks_its_neighbours_and_bursts_next_turn),
        cmocka_unit_test(urns_set_each_other_off_a_turn_apart),
        cmocka_unit_test(an_enemy_pushed_against_an_urn_lights_it),
        cmocka_unit_test(spikes_rise_every_third_turn_under_anybody),
        cmocka_unit_test(the_last_heart_ends_the_run_and_names_the_killer),
        cmocka_unit_test(the_last_kill_opens_the_door_and_shows_the_chest),
        cmocka_unit_test(nothing_hurts_in_a_cleared_room_and_the_dash_is_free),
        cmocka_unit_test(the_speed_bonus_is_paid_up_to_the_last_turn_on_show),
        cmocka_unit_test(a_good_costs_its_price_and_is_never_sold_in_vain),
        cmocka_unit_test(picking_one_relic_removes_the_others),
    };

    return cmocka_run_group_tests(tests, NULL, NULL);
}
