/* What a slow fight brings: regrowth and reinforcements. */
#include "engine/tower/scene.h"
#include "support/test.h"

static void in_a_stella_an_enemy_left_alone_regrows_until_whole(void **state)
{
    struct tower tower = scene("@Z#z\n");
    const struct tower_rules *rules = tower_rules_of(&tower);
    const struct enemy *bull = &tower.enemies[0];

    (void)state;
    tower.plan.role = ROOM_STELLA;
    play(&tower, "rrr");
    for (int hp = 3; hp < 6; hp++) {
        for (int wait = hp == 3 ? rules->regrowth_delay : rules->regrowth_period; wait > 0;
             wait--) {
            assert_int_equal(bull->hp, hp);
            assert_int_equal(tower_regrows_in(&tower, bull), wait);
            play(&tower, ".");
        }
    }
    play(&tower, "....");
    assert_int_equal(bull->hp, 6);
    assert_int_equal(tower_regrows_in(&tower, bull), 0);
}

static void regrowth_comes_to_every_fight_from_rung_three(void **state)
{
    (void)state;
    for (enum rung rung = 0; rung < RUNG_COUNT; rung++) {
        struct tower tower = scene("@Z#z\n");

        tower.layout.rung = (uint8_t)rung;
        play(&tower, "r....");
        assert_int_equal(tower.enemies[0].hp, rung >= 3 ? 6 : 5);
    }
}

static void a_wound_shows_a_countdown_only_where_enemies_regrow(void **state)
{
    (void)state;
    for (enum rung rung = 0; rung < RUNG_COUNT; rung++) {
        struct tower tower = scene("@Z#z\n");

        tower.layout.rung = (uint8_t)rung;
        play(&tower, "r");
        assert_int_equal(tower_regrows_in(&tower, &tower.enemies[0]), rung >= 3 ? 2 : 0);
    }
}

static struct tower out_of_time(uint8_t rung)
{
    struct tower tower = scene("z#...@\n");

    tower.layout.rung = rung;
    while (tower_bonus_turns_left(&tower) > 0) {
        assert_int_equal(tower.enemy_slots, 1);
        play(&tower, ".");
    }
    return tower;
}

static void from_rung_two_marked_reinforcements_follow_the_turn_count(void **state)
{
    const struct tower below = out_of_time(1);
    struct tower tower = out_of_time(2);

    (void)state;
    assert_marks(&below, "w#...@\n");
    assert_marks(&tower, "w#:..@\n");
    play(&tower, "..");
    assert_board(&tower, "w#W..@\n");
}

static void standing_on_an_arrival_holds_it_off(void **state)
{
    struct tower tower = out_of_time(2);

    (void)state;
    play(&tower, "L.");
    assert_int_equal(tower.enemy_count, 1);
    play(&tower, "r");
    assert_int_equal(tower.enemy_count, 2);
}

static void reinforcements_run_out_and_pay_nothing(void **state)
{
    struct tower tower = out_of_time(2);

    (void)state;
    for (int turn = 0; turn < 60; turn++) {
        tower.hp = tower.max_hp;
        play(&tower, tower_enemy_at(&tower, scene_tile(4, 0)) != NO_ENEMY ? "l" : ".");
    }
    assert_int_equal(tower.reinforcements, tower_rules_of(&tower)->reinforcements_most);
    assert_int_equal(tower.enemy_count, 1);
    assert_int_equal(tower.gold, 0);
}

static void the_last_enemy_standing_does_not_regrow(void **state)
{
    struct tower tower = scene("@Z\n");

    (void)state;
    tower.plan.role = ROOM_STELLA;
    play(&tower, "r....");
    assert_int_equal(tower.enemies[0].hp, 5);
    assert_int_equal(tower_regrows_in(&tower, &tower.enemies[0]), 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(in_a_stella_an_enemy_left_alone_regrows_until_whole),
        cmocka_unit_test(regrowth_comes_to_every_fight_from_rung_three),
        cmocka_unit_test(a_wound_shows_a_countdown_only_where_enemies_regrow),
        cmocka_unit_test(from_rung_two_marked_reinforcements_follow_the_turn_count),
        cmocka_unit_test(standing_on_an_arrival_holds_it_off),
        cmocka_unit_test(reinforcements_run_out_and_pay_nothing),
        cmocka_unit_test(the_last_enemy_standing_does_not_regrow),
    };

    return cmocka_run_group_tests(tests, NULL, NULL);
}
