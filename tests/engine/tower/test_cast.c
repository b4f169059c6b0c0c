/* The enemies that casts bring. A sleeper keeps each from being the last, and fleeing. */
#include "engine/tower/arena.h"
#include "engine/tower/turn.h"
#include "support/test.h"

static int lost(const struct tower *tower, uint32_t id)
{
    return (int)tower_enemy_max_hp(tower, &tower->enemies[id]) - tower->enemies[id].hp;
}

static void displace(struct tower *tower, uint32_t id, int x, int y)
{
    struct turn turn = turn_of(tower, NULL);

    assert_true(combat_displace(&turn, &tower->enemies[id], scene_tile(x, y)));
}

static void a_bomb_lands_at_your_feet_and_bursts_in_two_turns(void **state)
{
    struct tower tower = arena("......#z\n"
                               ".@...r##\n"
                               "......##\n");

    (void)state;
    play(&tower, ".");
    assert_arena(&tower, "......#z\n"
                         ".@q..r##\n"
                         "......##\n");
    assert_arena_marks(&tower, ".:::..#z\n"
                               ".:q:.r##\n"
                               ".:::..##\n");
    assert_int_equal(tower.enemy_count, 2);
    play(&tower, "..");
    assert_int_equal(last_event(EVENT_PLAYER_HURT)->subject, enemy_kind_subject(ENEMY_BOMB, false));
    assert_int_equal(tower_enemy_at(&tower, scene_tile(2, 1)), NO_ENEMY);
}

static void a_kicked_bomb_takes_its_burst_back_to_the_bomber(void **state)
{
    struct tower tower = arena("......#zz\n"
                               ".@...r###\n"
                               "......###\n");

    (void)state;
    play(&tower, ".r");
    assert_arena_marks(&tower, "...xxx#zz\n"
                               ".@.xqx###\n"
                               "...xxx###\n");
    play(&tower, ".");
    assert_int_equal(tower.hp, tower.max_hp);
    assert_int_equal(tower.enemies[2].intent, INTENT_GONE);
}

static void a_slam_moves_a_bomb_but_does_not_put_it_out(void **state)
{
    struct tower tower = arena(".@...r#z\n");

    (void)state;
    play(&tower, "cs");
    assert_arena_marks(&tower, ".@xqxr#z\n");
}

static void an_elite_bomber_lobs_on_both_sides(void **state)
{
    struct tower tower = arena(".@...R#z\n");

    (void)state;
    play(&tower, ".");
    assert_arena(&tower, "q@q..R#z\n");
}

static void a_knight_thrusts_two_tiles_and_its_elite_three(void **state)
{
    struct tower tower = arena("..@.k#z\n"
                               ".....##\n");
    struct tower elite = arena("..@.K#z\n");

    (void)state;
    play(&tower, ".");
    assert_arena_marks(&tower, "..xxk#z\n"
                               ".....##\n");
    play(&elite, ".");
    assert_arena_marks(&elite, ".xxxK#z\n");
}

static void a_shield_stops_light_attacks_from_the_front_only(void **state)
{
    struct tower tower = arena("@k#z\n"
                               "..##\n");
    struct tower flanked = arena("@k#z\n"
                                 "..##\n");

    (void)state;
    play(&tower, ".r");
    assert_non_null(last_event(EVENT_BLOCKED));
    assert_int_equal(lost(&tower, 0), 0);
    assert_arena_marks(&tower, "+k#z\n"
                               "..##\n");
    play(&flanked, ".d");
    flanked.player = scene_tile(1, 1);
    play(&flanked, "u");
    assert_int_equal(lost(&flanked, 0), 1);
}

static void a_slam_goes_through_a_shield(void **state)
{
    struct tower tower = arena("@k#z\n");

    (void)state;
    play(&tower, "cs");
    assert_true(lost(&tower, 0) > 0);
}

static void an_angler_drags_you_over_a_gap_and_out_of_your_charge(void **state)
{
    struct tower tower = arena("@.~..g#z\n");

    (void)state;
    play(&tower, "c");
    assert_arena_marks(&tower, "xxxxxg#z\n");
    play(&tower, ".");
    assert_arena(&tower, "..~.@g#z\n");
    assert_int_equal(tower.charge, 0);
    assert_int_equal(tower.dash_wait, 0);
}

static void an_elite_angler_uses_up_the_dash(void **state)
{
    struct tower tower = arena("@...G#z\n");

    (void)state;
    play(&tower, "..");
    assert_int_equal(tower_refusal(&tower, ACTION_DASH_LEFT), REFUSAL_DASH_NOT_READY);
}

static void an_angler_drags_a_friend_into_a_gap(void **state)
{
    struct tower tower = arena("@.z~.g#z\n");

    (void)state;
    play(&tower, "..");
    assert_arena(&tower, "@..~.g#z\n");
}

static void a_mite_hatches_on_the_callers_mark(void **state)
{
    struct tower tower = arena("@.....l#z\n");

    (void)state;
    play(&tower, ".");
    assert_arena_marks(&tower, "@.+...l#z\n");
    play(&tower, "..");
    assert_arena(&tower, "@.m...l#z\n");
}

static void standing_on_the_callers_mark_stops_the_mite(void **state)
{
    struct tower tower = arena("@.....l#z\n");

    (void)state;
    play(&tower, ".rr");
    assert_int_equal(tower.enemy_slots, 2);
    assert_int_equal(tower.hp, tower.max_hp);
}

static void an_acolytes_ally_takes_no_damage(void **state)
{
    struct tower tower = arena("@z.y\n");

    (void)state;
    play(&tower, ".");
    assert_arena_marks(&tower, "@++y\n");
    play(&tower, "r");
    assert_int_equal(last_event(EVENT_BLOCKED)->detail, 1);
    assert_int_equal(lost(&tower, 0), 0);
}

static void standing_in_the_link_breaks_it(void **state)
{
    struct tower tower = arena("@z.y\n");

    (void)state;
    play(&tower, ".");
    tower.player = scene_tile(2, 0);
    play(&tower, "l");
    assert_int_equal(lost(&tower, 0), 1);
}

static void an_elite_acolyte_wards_two_and_never_itself(void **state)
{
    struct tower tower = arena("@zz.Y\n");

    (void)state;
    play(&tower, ".");
    assert_true(tower_is_warded(&tower, &tower.enemies[0]));
    assert_true(tower_is_warded(&tower, &tower.enemies[1]));
    assert_false(tower_is_warded(&tower, &tower.enemies[2]));
}

static void a_weaver_leaves_webs_on_the_diagonals(void **state)
{
    struct tower tower = arena("...##z\n"
                               ".@..e#\n"
                               "...###\n");

    (void)state;
    play(&tower, ".");
    assert_arena_marks(&tower, "x.x##z\n"
                               ".x..e#\n"
                               "x.x###\n");
    play(&tower, "u");
    assert_int_equal(tile_set_count(&tower.webs), 5);
    assert_int_equal(tower_terrain_at(&tower, scene_tile(1, 1)), TERRAIN_WEB);
}

static void a_web_ends_a_dash_and_holds_until_you_step_out(void **state)
{
    struct tower tower = arena("@.%..#zz\n");

    (void)state;
    play(&tower, "R");
    tower.dash_wait = 0;
    assert_arena(&tower, "..@..#zz\n");
    assert_int_equal(tower_refusal(&tower, ACTION_DASH_RIGHT), REFUSAL_WEBBED);
    play(&tower, "r");
    assert_arena(&tower, "...@.#zz\n");
}

static void a_burst_burns_webs(void **state)
{
    struct tower tower = arena(".@u%%#zz\n");

    (void)state;
    play(&tower, "rl");
    assert_arena(&tower, "@...%#zz\n");
}

static void a_pouncer_lands_on_its_cross_across_a_gap(void **state)
{
    struct tower tower = arena("...~.#z\n"
                               ".@.~p##\n"
                               "...~.##\n");

    (void)state;
    play(&tower, ".");
    assert_arena_marks(&tower, ".:.~.#z\n"
                               ":::~p##\n"
                               ".:.~.##\n");
    play(&tower, "ul");
    assert_arena(&tower, "@..~.#z\n"
                         ".p.~.##\n"
                         "...~.##\n");
    assert_int_equal(tower.hp, tower.max_hp);
}

static void a_pouncer_hops_a_gap_on_its_way(void **state)
{
    struct tower tower = arena("@......~~p#z\n");

    (void)state;
    play(&tower, ".");
    assert_arena(&tower, "@.....p~~.#z\n");
}

static void a_moved_pouncer_leaps_into_a_gap(void **state)
{
    struct tower tower = arena("@~.p.#zz\n");

    (void)state;
    play(&tower, ".");
    displace(&tower, 0, 4, 0);
    play(&tower, "..");
    assert_arena(&tower, "@~...#zz\n");
}

static void moved_claws_hit_a_friend(void **state)
{
    struct tower tower = arena(".zz\n"
                               "@w.\n"
                               "...\n");

    (void)state;
    play(&tower, ".");
    displace(&tower, 2, 2, 1);
    assert_arena_marks(&tower, ".xz\n"
                               "@xw\n"
                               ".x.\n");
    play(&tower, ".");
    assert_true(lost(&tower, 0) > 0);
    assert_int_equal(tower.hp, tower.max_hp);
}

static void a_light_attack_splits_an_ooze(void **state)
{
    struct tower tower = arena("..#z\n"
                               "@o##\n");

    (void)state;
    play(&tower, "r");
    assert_arena(&tower, ".o#z\n"
                         "@o##\n");
    assert_int_equal(tower.enemies[1].hp, 2);
    assert_int_equal(tower.enemies[2].hp, 2);
    assert_false(tower.enemies[2].called);
}

static void a_full_slam_kills_an_ooze_whole(void **state)
{
    struct tower tower = arena("..#zz\n"
                               "@o###\n");

    (void)state;
    tower.charge = FULL_CHARGE;
    play(&tower, "s");
    assert_arena(&tower, "..#zz\n"
                         "@.###\n");
}

static void an_ooze_flows_into_the_tile_that_you_leave(void **state)
{
    struct tower tower = arena(".@o#z\n");

    (void)state;
    play(&tower, ".l");
    assert_arena(&tower, "@o.#z\n");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_bomb_lands_at_your_feet_and_bursts_in_two_turns),
        cmocka_unit_test(a_kicked_bomb_takes_its_burst_back_to_the_bomber),
        cmocka_unit_test(a_slam_moves_a_bomb_but_does_not_put_it_out),
        cmocka_unit_test(an_elite_bomber_lobs_on_both_sides),
        cmocka_unit_test(a_knight_thrusts_two_tiles_and_its_elite_three),
        cmocka_unit_test(a_shield_stops_light_attacks_from_the_front_only),
        cmocka_unit_test(a_slam_goes_through_a_shield),
        cmocka_unit_test(an_angler_drags_you_over_a_gap_and_out_of_your_charge),
        cmocka_unit_test(an_elite_angler_uses_up_the_dash),
        cmocka_unit_test(an_angler_drags_a_friend_into_a_gap),
        cmocka_unit_test(a_mite_hatches_on_the_callers_mark),
        cmocka_unit_test(standing_on_the_callers_mark_stops_the_mite),
        cmocka_unit_test(an_acolytes_ally_takes_no_damage),
        cmocka_unit_test(standing_in_the_link_breaks_it),
        cmocka_unit_test(an_elite_acolyte_wards_two_and_never_itself),
        cmocka_unit_test(a_weaver_leaves_webs_on_the_diagonals),
        cmocka_unit_test(a_web_ends_a_dash_and_holds_until_you_step_out),
        cmocka_unit_test(a_burst_burns_webs),
        cmocka_unit_test(a_pouncer_lands_on_its_cross_across_a_gap),
        cmocka_unit_test(a_pouncer_hops_a_gap_on_its_way),
        cmocka_unit_test(a_moved_pouncer_leaps_into_a_gap),
        cmocka_unit_test(moved_claws_hit_a_friend),
        cmocka_unit_test(a_light_attack_splits_an_ooze),
        cmocka_unit_test(a_full_slam_kills_an_ooze_whole),
        cmocka_unit_test(an_ooze_flows_into_the_tile_that_you_leave),
    };

    return cmocka_run_group_tests(tests, NULL, NULL);
}
