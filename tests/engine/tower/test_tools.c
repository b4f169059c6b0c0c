/* The five tools, and the slam of rules 2. Sleepers in a corner keep the last enemy from fleeing.
 */
#include "engine/tower/arena.h"
#include "support/test.h"

static void a_tool_needs_holding_readiness_and_a_target(void **state)
{
    struct tower bare = arena("@z.z\n");
    struct tower tower = arena_with_tool(TOOL_SHOVE, ".@z.z\n");
    struct tower old = scene("@z\n");

    (void)state;
    assert_int_equal(tower_refusal(&bare, ACTION_USE_RIGHT), REFUSAL_NO_TOOL);
    assert_int_equal(tower_refusal(&old, ACTION_USE_RIGHT), REFUSAL_NO_TOOL);
    assert_int_equal(tower_refusal(&tower, ACTION_USE_LEFT), REFUSAL_NO_TARGET);
    assert_int_equal(tower_refusal(&tower, ACTION_USE_UP), REFUSAL_NO_TARGET);
    play(&tower, "c>");
    assert_int_equal(tower.charge, 1);
    assert_int_equal(tower_refusal(&tower, ACTION_USE_RIGHT), REFUSAL_TOOL_NOT_READY);
}

static void kills_make_a_tool_ready_and_its_own_count(void **state)
{
    struct tower tower = arena_with_tool(TOOL_SHOVE, "~z@z~#zz\n");

    (void)state;
    play(&tower, ">");
    assert_int_equal(tower.tool_wait, tower.traits[TRAIT_TOOL_KILLS] - 1);
    tower.tool_wait = 1;
    play(&tower, "cs");
    assert_non_null(last_event(EVENT_TOOL_READY));
    assert_int_equal(tower.tool_wait, 0);
}

static void the_spear_knocks_back_and_is_ready_when_fetched(void **state)
{
    struct tower tower = arena_with_tool(TOOL_SPEAR, "@~.z..#z\n......#.\n");

    (void)state;
    play(&tower, ">");
    assert_arena(&tower, "@~..b.#z\n......#.\n");
    assert_int_equal(wounds_of(&tower, 0), tower.traits[TRAIT_TOOL_DAMAGE]);
    assert_true(point_equal(tower.spear, scene_tile(3, 0)));
    assert_int_not_equal(tower.tool_wait, 0);
    play(&tower, "R");
    assert_int_equal(tower.tool_wait, 0);
    assert_false(point_inside_border(tower.spear));
}

static void the_hook_pulls_an_enemy_near_or_into_a_gap(void **state)
{
    struct tower near = arena_with_tool(TOOL_HOOK, "@...z#zz\n");
    struct tower over = arena_with_tool(TOOL_HOOK, "@.~.z#zz\n");

    (void)state;
    play(&near, ">");
    assert_arena(&near, "@b...#zz\n");
    assert_int_equal(near.enemies[0].intent, INTENT_STUNNED);
    play(&over, ">");
    assert_arena(&over, "@.~..#zz\n");
}

static void a_wall_or_a_boss_pulls_the_player_instead(void **state)
{
    struct tower wall = arena_with_tool(TOOL_HOOK, "@~..~#zz\n");
    struct tower boss = arena_with_tool(TOOL_HOOK, "@...1.\n......\n");

    (void)state;
    assert_int_equal(tower_refusal(&wall, ACTION_USE_LEFT), REFUSAL_NO_TARGET);
    play(&wall, ">");
    assert_arena(&wall, ".~.@~#zz\n");
    play(&boss, ">");
    assert_true(point_equal(boss.player, scene_tile(3, 0)));
    assert_int_equal(boss.boss.stagger, 1);
}

static void a_shove_that_is_stopped_hurts_both(void **state)
{
    struct tower clear = arena_with_tool(TOOL_SHOVE, "@z...z\n");
    struct tower crash = arena_with_tool(TOOL_SHOVE, "@z.z\n");
    const uint8_t *const traits = crash.traits;

    (void)state;
    play(&clear, ">");
    assert_arena(&clear, "@..b.z\n");
    assert_int_equal(wounds_of(&clear, 0), traits[TRAIT_TOOL_DAMAGE]);
    play(&crash, ">");
    assert_int_equal(wounds_of(&crash, 0), traits[TRAIT_TOOL_DAMAGE] + traits[TRAIT_CRASH_DAMAGE]);
    assert_int_equal(wounds_of(&crash, 1), traits[TRAIT_CRASH_DAMAGE]);
}

static void a_swapped_enemy_claws_its_friend(void **state)
{
    struct tower tower = arena_with_tool(TOOL_SWAP, "z@w\n");

    (void)state;
    play(&tower, ".");
    assert_arena_marks(&tower, "zxw\n");
    play(&tower, ">");
    assert_arena(&tower, "zw@\n");
    assert_int_equal(tower.hp, tower.max_hp);
    assert_int_equal(wounds_of(&tower, 0), tower_rules2.enemies[ENEMY_WANDERER].damage);
}

static void a_swap_comes_out_behind_a_boss(void **state)
{
    struct tower tower = arena_with_tool(TOOL_SWAP, "@.1..\n.....\n");

    (void)state;
    play(&tower, ">");
    assert_true(point_equal(tower.player, scene_tile(4, 0)));
}

static void an_urn_set_down_spares_the_tile_that_it_came_from(void **state)
{
    struct tower tower = arena_with_tool(TOOL_URN, "...#z\n@.z#.\n...#z\n");

    (void)state;
    play(&tower, ">");
    assert_arena_marks(&tower, "xxx#z\n@Ux#.\nxxx#z\n");
    tower.enemies[1].hp = 9;
    play(&tower, ".");
    assert_int_equal(tower.enemies[1].hp,
                     9 - tower_rules2.urn_damage - tower.traits[TRAIT_TOOL_DAMAGE]);
    assert_int_equal(tower.hp, tower.max_hp);
}

static void a_moved_urn_is_lit_and_never_outlasts_the_fight(void **state)
{
    struct tower tower = arena_with_tool(TOOL_SHOVE, "z@u.~\n");

    (void)state;
    tower.enemies[0].hp = 1;
    play(&tower, ">");
    assert_arena(&tower, "b@.U~\n");
    play(&tower, "l");
    assert_arena(&tower, ".@..~\n");
}

static void a_new_phase_makes_the_tool_ready(void **state)
{
    struct tower tower = arena_with_tool(TOOL_SPEAR, "@.1.\n....\n");

    (void)state;
    tower.enemies[0].hp = 1;
    play(&tower, ">");
    assert_int_equal(tower.boss.phase, 1);
    assert_int_equal(tower.tool_wait, 0);
}

static void a_full_slam_throws_back_two_rings_and_fades(void **state)
{
    struct tower tower = arena("@zz..z\n");
    const uint8_t full = tower.traits[TRAIT_FULL_SLAM_DAMAGE];

    (void)state;
    tower.enemies[0].hp = tower.enemies[1].hp = 9;
    play(&tower, "ccs");
    assert_arena(&tower, "@.zz.z\n");
    assert_int_equal(tower.enemies[0].hp, 9 - full);
    assert_int_equal(tower.enemies[1].hp, 9 - full + tower.traits[TRAIT_SLAM_FALLOFF]);
}

static void only_turns_in_a_fight_count_toward_rank(void **state)
{
    struct game game = {.setup.mode = MODE_TOWER, .tower = arena("..@z\n")};
    struct game old = {.setup.mode = MODE_TOWER, .tower = scene("..@z\n")};

    (void)state;
    game.tower.enemies[0].hp = old.tower.enemies[0].hp = 1;
    play(&game.tower, "rll");
    play(&old.tower, "rll");
    assert_int_equal(game_standing(&game).fight_turns, 1);
    assert_int_equal(game_standing(&old).fight_turns, 3);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_tool_needs_holding_readiness_and_a_target),
        cmocka_unit_test(kills_make_a_tool_ready_and_its_own_count),
        cmocka_unit_test(the_spear_knocks_back_and_is_ready_when_fetched),
        cmocka_unit_test(the_hook_pulls_an_enemy_near_or_into_a_gap),
        cmocka_unit_test(a_wall_or_a_boss_pulls_the_player_instead),
        cmocka_unit_test(a_shove_that_is_stopped_hurts_both),
        cmocka_unit_test(a_swapped_enemy_claws_its_friend),
        cmocka_unit_test(a_swap_comes_out_behind_a_boss),
        cmocka_unit_test(an_urn_set_down_spares_the_tile_that_it_came_from),
        cmocka_unit_test(a_moved_urn_is_lit_and_never_outlasts_the_fight),
        cmocka_unit_test(a_new_phase_makes_the_tool_ready),
        cmocka_unit_test(a_full_slam_throws_back_two_rings_and_fades),
        cmocka_unit_test(only_turns_in_a_fight_count_toward_rank),
    };

    return cmocka_run_group_tests(tests, NULL, NULL);
}
