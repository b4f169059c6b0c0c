/* The four enemies, and their elites. */
#include "engine/tower/scene.h"
#include "support/test.h"

static void a_wanderer_takes_the_shortest_path(void **state)
{
    struct tower tower = scene(".....\n"
                               ".~#..\n"
                               ".@#w.\n"
                               "..#..\n"
                               "..#..\n");

    (void)state;
    play(&tower, "...");
    assert_board(&tower, "..w..\n"
                         ".~#..\n"
                         ".@#..\n"
                         "..#..\n"
                         "..#..\n");
}

static void a_wanderer_goes_round_its_fellows(void **state)
{
    struct tower tower = scene(".@z.w\n"
                               "##.#.\n"
                               "##...\n");
    struct tower open = scene("....\n"
                              "@zw.\n"
                              "####\n");

    (void)state;
    play(&tower, "..");
    assert_board(&tower, ".@ww.\n"
                         "##.#.\n"
                         "##...\n");
    play(&open, "...");
    assert_board(&open, "w...\n"
                        "@w..\n"
                        "####\n");
}

static void a_wanderer_marks_three_tiles_on_arriving_and_claws_next_turn(void **state)
{
    struct tower tower = scene("....\n"
                               ".@.w\n"
                               "....\n");

    (void)state;
    play(&tower, ".");
    assert_marks(&tower, ".1..\n"
                         ".1w.\n"
                         ".1..\n");

    struct tower sideways = tower;

    play(&sideways, "u");
    assert_int_equal(sideways.hp, 4);
    play(&tower, "l");
    assert_int_equal(tower.hp, 5);
}

static void claws_spare_other_enemies(void **state)
{
    struct tower tower = scene("z.\n"
                               "@w\n");

    (void)state;
    play(&tower, "..");
    assert_int_equal(tower.hp, 4);
    assert_int_equal(tower.enemies[0].hp, 2);
}

static void a_lunge_and_a_hit_beat_a_wanderer_unhurt(void **state)
{
    struct tower tower = scene("@..w\n");

    (void)state;
    play(&tower, ".rr");
    assert_false(tower_fighting(&tower));
    assert_int_equal(tower.hp, 5);
}

static void an_elite_wanderer_takes_two_steps_while_far_off(void **state)
{
    struct tower tower = scene("@.....W\n");

    (void)state;
    play(&tower, ".");
    assert_board(&tower, "@...W..\n");
    play(&tower, "..");
    assert_board(&tower, "@W.....\n");
}

static void a_bull_lines_up_and_marks_the_whole_lane(void **state)
{
    struct tower tower = scene(".....b\n"
                               "......\n"
                               ".@....\n");

    (void)state;
    play(&tower, ".");
    assert_marks(&tower, "......\n"
                         ".....b\n"
                         ".@....\n");
    play(&tower, ".");
    assert_marks(&tower, "......\n"
                         "......\n"
                         "22222b\n");
}

static void a_rush_tramples_all_in_the_lane_and_a_wall_stuns_for_two_turns(void **state)
{
    struct tower tower = scene(".@.z.b#z\n");

    (void)state;
    play(&tower, "..");
    assert_board(&tower, "b@....#w\n");
    assert_int_equal(tower.hp, 3);
    play(&tower, "ll");
    assert_int_equal(tower.enemies[1].hp, 2);
    assert_int_equal(tower.enemies[1].intent, INTENT_MARKING);
}

static void a_bull_stops_at_a_gap_unstunned(void **state)
{
    struct tower tower = scene(".~.@.b\n"
                               "......\n");

    (void)state;
    play(&tower, ".");
    assert_marks(&tower, ".~222b\n"
                         "......\n");
    play(&tower, "d");
    assert_board(&tower, ".~b...\n"
                         "...@..\n");
    assert_null(last_event(EVENT_STUN));
}

static void a_bull_stops_short_of_a_player_against_the_wall(void **state)
{
    struct tower tower = scene("@..b\n");

    (void)state;
    play(&tower, "..");
    assert_board(&tower, "@b..\n");
    assert_null(last_event(EVENT_STUN));
}

static void an_urn_stuns_a_bull_and_is_lit(void **state)
{
    struct tower tower = scene("u..@.b\n"
                               "......\n");

    (void)state;
    play(&tower, ".d");
    assert_board(&tower, "Ub....\n"
                         "...@..\n");
    assert_int_equal(tower.enemies[0].intent, INTENT_STUNNED);
}

static void an_elite_bull_shrugs_off_every_other_stun(void **state)
{
    struct tower tower = scene("..@.B#z\n");

    (void)state;
    for (uint32_t rush = 0; rush < 4; rush++) {
        do {
            tower.hp = tower.max_hp;
            play(&tower, ".");
        } while (last_event(EVENT_STUN) == NULL);
        assert_int_equal(last_event(EVENT_STUN)->amount, rush % 2 == 0 ? 2 : 0);
    }
}

static void a_bolt_flies_two_tiles_a_turn_over_gaps(void **state)
{
    struct tower tower = scene("s.~..@#z\n");

    (void)state;
    play(&tower, ".");
    assert_marks(&tower, "s11::@#w\n");
    play(&tower, ".");
    assert_marks(&tower, "s.111:#w\n");
    play(&tower, ".");
    assert_int_equal(tower.hp, 5);
    play(&tower, ".");
    assert_int_equal(tower.hp, 4);
    assert_int_equal(tower.bolt_count, 1);
}

static void a_step_into_a_bolt_hurts_and_a_dash_clears_it(void **state)
{
    struct tower stepping = scene("s~..@#z\n");

    (void)state;
    play(&stepping, ".l");
    assert_board(&stepping, "s~*@.#w\n");
    play(&stepping, "l");
    assert_int_equal(stepping.hp, 4);

    struct tower dashing = scene("s...@#z\n");

    play(&dashing, "..L");
    assert_int_equal(dashing.hp, 5);
}

static void a_bolt_is_spent_on_an_enemy_in_its_way(void **state)
{
    struct tower tower = scene("sZ...@\n");

    (void)state;
    play(&tower, "..");
    assert_int_equal(tower.enemies[1].hp, 5);
    assert_int_equal(tower.bolt_count, 0);
}

static void a_shooter_backs_off_between_shots_while_it_has_company(void **state)
{
    struct tower tower = scene("..s..@#z\n");
    struct tower alone = scene("s....@\n");

    (void)state;
    play(&tower, "..");
    assert_board(&tower, ".s..*@#w\n");
    play(&alone, "..");
    assert_true(tower_mopping_up(&alone));
    assert_board(&alone, ".s*..@\n");
}

static void a_shooter_seeks_a_clear_shot(void **state)
{
    struct tower tower = scene("s.#.@\n"
                               ".....\n");

    (void)state;
    play(&tower, ".");
    assert_marks(&tower, ".s#.@\n"
                         ".....\n");
}

static void an_elite_shooter_fires_a_fan_of_three(void **state)
{
    struct tower tower = scene("......#.\n"
                               "......#.\n"
                               "S....@#z\n"
                               "......#.\n"
                               "......#.\n");

    (void)state;
    play(&tower, "...");
    assert_int_equal(tower.bolt_count, 3);
    assert_board(&tower, "....*.#.\n"
                         "......#.\n"
                         "S...*@#w\n"
                         "......#.\n"
                         "....*.#.\n");
}

static void a_sniper_fires_two_turns_after_marking_then_rests_three(void **state)
{
    struct tower tower = scene("n.Z~@.#.\n");

    (void)state;
    play(&tower, ".");
    assert_marks(&tower, "n:::::#.\n");
    play(&tower, ".");
    assert_marks(&tower, "n33333#.\n");
    play(&tower, ".");
    assert_int_equal(tower.hp, 2);
    assert_int_equal(tower.enemies[1].hp, 3);
    play(&tower, "..");
    assert_marks(&tower, "n.b~@.#.\n");
    play(&tower, ".");
    assert_int_equal(tower.enemies[0].intent, INTENT_MARKING);
}

static void a_laser_can_slant(void **state)
{
    struct tower tower = scene("n.....\n"
                               "..@...\n"
                               "......\n");

    (void)state;
    play(&tower, "..");
    assert_marks(&tower, "n.....\n"
                         ".33...\n"
                         "...33.\n");
}

static void a_wall_or_an_urn_hides_the_player_from_a_sniper(void **state)
{
    struct tower tower = scene("n.#.@.u.n\n");

    (void)state;
    play(&tower, "...");
    assert_marks(&tower, "n.#.@.u.n\n");
}

static void an_elite_sniper_marks_the_whole_row_and_column(void **state)
{
    struct tower tower = scene("N....\n"
                               ".#.@.\n"
                               ".....\n");

    (void)state;
    play(&tower, "..");
    assert_marks(&tower, "N..3.\n"
                         "3#333\n"
                         "...3.\n");
    play(&tower, ".");
    assert_int_equal(tower.hp, 2);
}

static void a_mark_lands_even_if_a_fellow_kills_its_maker_that_turn(void **state)
{
    struct tower tower = scene("b.w@.\n");

    (void)state;
    play(&tower, ".");
    assert_marks(&tower, "b2232\n");
    play(&tower, ".");
    assert_int_equal(tower.hp, 2);
    assert_int_equal(tower.enemy_count, 1);
}

static void backing_off_from_a_claw_wins_the_lunge(void **state)
{
    struct tower tower = scene(".@w\n");

    (void)state;
    play(&tower, ".lrr");
    assert_false(tower_fighting(&tower));
    assert_int_equal(tower.hp, 5);
}

static void a_bull_that_is_the_last_enemy_is_hurt_by_the_wall(void **state)
{
    struct tower tower = scene(".@.b\n");

    (void)state;
    play(&tower, "..");
    assert_int_equal(tower.enemies[0].hp, 4);
    assert_int_equal(tower.enemies[0].intent, INTENT_STUNNED);
}

static void a_bull_waits_rather_than_mark_across_the_lane_of_another(void **state)
{
    struct tower tower = scene("..b..\n"
                               ".....\n"
                               "b.@.b\n");

    (void)state;
    play(&tower, ".");
    assert_marks(&tower, "..b..\n"
                         "..2..\n"
                         "b.2.b\n");
    play(&tower, ".");
    assert_int_equal(tower.enemies[1].intent, INTENT_MARKING);
    assert_int_equal(tower.enemies[2].intent, INTENT_MARKING);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_wanderer_takes_the_shortest_path),
        cmocka_unit_test(a_wanderer_goes_round_its_fellows),
        cmocka_unit_test(a_wanderer_marks_three_tiles_on_arriving_and_claws_next_turn),
        cmocka_unit_test(claws_spare_other_enemies),
        cmocka_unit_test(a_lunge_and_a_hit_beat_a_wanderer_unhurt),
        cmocka_unit_test(an_elite_wanderer_takes_two_steps_while_far_off),
        cmocka_unit_test(a_bull_lines_up_and_marks_the_whole_lane),
        cmocka_unit_test(a_rush_tramples_all_in_the_lane_and_a_wall_stuns_for_two_turns),
        cmocka_unit_test(a_bull_stops_at_a_gap_unstunned),
        cmocka_unit_test(a_bull_stops_short_of_a_player_against_the_wall),
        cmocka_unit_test(an_urn_stuns_a_bull_and_is_lit),
        cmocka_unit_test(an_elite_bull_shrugs_off_every_other_stun),
        cmocka_unit_test(a_bolt_flies_two_tiles_a_turn_over_gaps),
        cmocka_unit_test(a_step_into_a_bolt_hurts_and_a_dash_clears_it),
        cmocka_unit_test(a_bolt_is_spent_on_an_enemy_in_its_way),
        cmocka_unit_test(a_shooter_backs_off_between_shots_while_it_has_company),
        cmocka_unit_test(a_shooter_seeks_a_clear_shot),
        cmocka_unit_test(an_elite_shooter_fires_a_fan_of_three),
        cmocka_unit_test(a_sniper_fires_two_turns_after_marking_then_rests_three),
        cmocka_unit_test(a_laser_can_slant),
        cmocka_unit_test(a_wall_or_an_urn_hides_the_player_from_a_sniper),
        cmocka_unit_test(an_elite_sniper_marks_the_whole_row_and_column),
        cmocka_unit_test(a_mark_lands_even_if_a_fellow_kills_its_maker_that_turn),
        cmocka_unit_test(backing_off_from_a_claw_wins_the_lunge),
        cmocka_unit_test(a_bull_that_is_the_last_enemy_is_hurt_by_the_wall),
        cmocka_unit_test(a_bull_waits_rather_than_mark_across_the_lane_of_another),
    };

    return cmocka_run_group_tests(tests, NULL, NULL);
}
