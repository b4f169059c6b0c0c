/* The Warden's patterns, phases and pillars. */
#include "engine/tower/dealer/deal.h"
#include "engine/tower/scene.h"
#include "support/test.h"

static struct tower duel(enum pattern first, enum pattern second, const char *picture)
{
    struct tower tower = scene(picture);

    for (int phase = 0; phase < BOSS_PHASES; phase++) {
        tower.plan.patterns[phase][0] = (uint8_t)first;
        tower.plan.patterns[phase][1] = (uint8_t)second;
    }
    tower.hp = tower.max_hp = 50;
    return tower;
}

/* The Warden must be the first enemy, and just right of the player. */
static void end_phase(struct tower *tower)
{
    tower->enemies[0].hp = 1;
    play(tower, "r");
}

static void the_ring_covers_two_tiles_all_round(void **state)
{
    struct tower tower = duel(PATTERN_RING, PATTERN_FAN,
                              ".......\n"
                              ".......\n"
                              ".......\n"
                              "@....K.\n"
                              ".......\n"
                              ".......\n"
                              ".......\n");

    (void)state;
    play(&tower, "..");
    assert_marks(&tower, ".......\n"
                         ".33333.\n"
                         ".33333.\n"
                         "@33K33.\n"
                         ".33333.\n"
                         ".33333.\n"
                         ".......\n");
}

static void the_rush_is_three_wide_and_carries_it_across(void **state)
{
    struct tower tower = duel(PATTERN_RUSH, PATTERN_FAN,
                              ".......\n"
                              ".#.....\n"
                              ".@....K\n"
                              ".......\n"
                              ".......\n");

    (void)state;
    play(&tower, "..");
    assert_marks(&tower, ".......\n"
                         ".#33...\n"
                         "3333K..\n"
                         "3333...\n"
                         ".......\n");
    play(&tower, ".");
    assert_board(&tower, ".......\n"
                         ".#.....\n"
                         "K@.....\n"
                         ".......\n"
                         ".......\n");
    assert_int_equal(tower.hp, 47);
}

static void the_fan_has_five_bolts(void **state)
{
    struct tower tower = duel(PATTERN_FAN, PATTERN_CROSS,
                              ".......\n"
                              ".......\n"
                              "@.....K\n"
                              ".......\n"
                              ".......\n");

    (void)state;
    play(&tower, "..");
    assert_marks(&tower, "::2....\n"
                         "..24...\n"
                         "::22K..\n"
                         "..24...\n"
                         "::2....\n");
}

static void the_cross_runs_through_the_player_and_the_warden(void **state)
{
    struct tower tower = duel(PATTERN_CROSS, PATTERN_FAN,
                              ".......\n"
                              ".@.....\n"
                              ".......\n"
                              ".......\n"
                              ".....K.\n");

    (void)state;
    play(&tower, "..");
    assert_marks(&tower, ".3.3...\n"
                         "3333333\n"
                         ".3.3...\n"
                         ".3.3...\n"
                         "333K333\n");
}

static void it_plays_one_pattern_then_the_other_then_rests_two_turns(void **state)
{
    struct tower tower = duel(PATTERN_RING, PATTERN_CROSS, "@K\n");

    (void)state;
    for (int round = 0; round < 2; round++) {
        play(&tower, ".");
        assert_int_equal(last_event(EVENT_MARK)->detail, MARK_CLAW);
        play(&tower, "..");
        assert_int_equal(last_event(EVENT_BLOW)->detail, MARK_CLAW);
        assert_int_equal(last_event(EVENT_MARK)->detail, MARK_LASER);
        play(&tower, "..");
        assert_int_equal(last_event(EVENT_BLOW)->detail, MARK_LASER);
        assert_int_equal(tower.enemies[0].timer, 2);
        play(&tower, ".");
        assert_int_equal(tower.enemies[0].intent, INTENT_RESTING);
    }
}

static void it_is_never_pushed_stunned_or_put_off_its_mark(void **state)
{
    struct tower tower = duel(PATTERN_RING, PATTERN_CROSS, "@K~\n");

    (void)state;
    tower_grant(&tower, (struct gift){.kind = GIFT_RELIC, .which = RELIC_BELL});
    play(&tower, "cs");
    assert_board(&tower, "@K~\n");
    assert_int_equal(tower.enemies[0].intent, INTENT_MARKING);
}

static void phase_two_drops_the_mark_and_calls_three_wanderers(void **state)
{
    struct tower tower = duel(PATTERN_RING, PATTERN_CROSS,
                              "...@K..\n"
                              "###.###\n"
                              "###.###\n"
                              "###.###\n");

    (void)state;
    play(&tower, ".");
    end_phase(&tower);
    assert_int_equal(last_event(EVENT_PHASE)->amount, 2);
    assert_int_equal(tower.enemies[0].hp, tower_enemy_max_hp(&tower, &tower.enemies[0]));
    assert_marks(&tower, ":..@K.:\n"
                         "###.###\n"
                         "###.###\n"
                         "###:###\n");
    play(&tower, "..");
    assert_board(&tower, "w..@K.w\n"
                         "###.###\n"
                         "###.###\n"
                         "###w###\n");
}

static void phase_three_marks_both_patterns_as_the_top_rung_always_does(void **state)
{
    struct tower late = duel(PATTERN_RING, PATTERN_CROSS, "@K...\n");
    struct tower high = late;

    (void)state;
    end_phase(&late);
    end_phase(&late);
    play(&late, "..");
    assert_marks(&late, "6K663\n");
    high.layout.rung = rung_with(HARDSHIP_BOSS_UNBOUND);
    play(&high, "..");
    assert_marks(&high, "6K663\n");
}

static void the_pillars_shuffle_between_phases_but_never_under_anybody(void **state)
{
    struct tower tower = duel(PATTERN_RING, PATTERN_CROSS,
                              "@K.\n"
                              ".#.\n");

    (void)state;
    tower.boss.pillars[0][0] = scene_tile(1, 1);
    tower.boss.pillars[1][0] = scene_tile(2, 0);
    tower.boss.pillars[1][1] = scene_tile(0, 1);
    tile_set_remove(&tower.open, scene_tile(2, 1));
    tile_set_remove(&tower.vacant, scene_tile(2, 1));
    end_phase(&tower);
    assert_marks(&tower, "@K:\n"
                         ":##\n");
    play(&tower, ".d");
    assert_board(&tower, ".K#\n"
                         "@.#\n");
}

static void a_blanked_copy_hides_the_pillars_to_come(void **state)
{
    struct tower tower = duel(PATTERN_RING, PATTERN_CROSS, "@K.\n");

    (void)state;
    tower.boss.pillars[1][0] = scene_tile(2, 0);
    tower_blank(&tower);
    end_phase(&tower);
    assert_marks(&tower, "@K.\n");
}

static void its_fall_wins_the_run_whoever_else_stands(void **state)
{
    struct tower tower = duel(PATTERN_RING, PATTERN_CROSS, "@K#z\n");

    (void)state;
    end_phase(&tower);
    end_phase(&tower);
    assert_int_equal(tower.status, STATUS_PLAYING);
    end_phase(&tower);
    assert_int_equal(tower.status, STATUS_WON);
    assert_non_null(last_event(EVENT_WON));
    assert_int_equal(tower.enemy_count, 0);
}

static bool can_dodge_for(const struct tower *tower, int turns)
{
    for (enum action action = 0; action <= ACTION_WAIT && turns > 0; action++) {
        struct tower next = *tower;

        if (action != ACTION_CHARGE && tower_step(&next, action, NULL) == REFUSAL_NONE &&
            !next.hurt_here && can_dodge_for(&next, turns - 1))
            return true;
    }
    return turns == 0;
}

static void every_kit_can_dodge_both_patterns_at_once_round_after_round(void **state)
{
    (void)state;
    for (uint32_t seed = 0; seed < sample_size(60, 2000); seed++) {
        for (enum kit kit = 0; kit < KIT_COUNT; kit++) {
            struct tower tower;

            tower_begin(
                &tower,
                (struct layout){tower_rules_numbered(1), seed, rung_with(HARDSHIP_BOSS_UNBOUND)},
                kit);
            tower_deal(&tower, (struct place){TOWER_SUMMIT, 0, 0}, NULL);
            assert_int_equal(tower.deal.attempt, 1);
            assert_true(can_dodge_for(&tower, 30));
        }
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_ring_covers_two_tiles_all_round),
        cmocka_unit_test(the_rush_is_three_wide_and_carries_it_across),
        cmocka_unit_test(the_fan_has_five_bolts),
        cmocka_unit_test(the_cross_runs_through_the_player_and_the_warden),
        cmocka_unit_test(it_plays_one_pattern_then_the_other_then_rests_two_turns),
        cmocka_unit_test(it_is_never_pushed_stunned_or_put_off_its_mark),
        cmocka_unit_test(phase_two_drops_the_mark_and_calls_three_wanderers),
        cmocka_unit_test(phase_three_marks_both_patterns_as_the_top_rung_always_does),
        cmocka_unit_test(the_pillars_shuffle_between_phases_but_never_under_anybody),
        cmocka_unit_test(a_blanked_copy_hides_the_pillars_to_come),
        cmocka_unit_test(its_fall_wins_the_run_whoever_else_stands),
        cmocka_unit_test(every_kit_can_dodge_both_patterns_at_once_round_after_round),
    };

    return cmocka_run_group_tests(tests, NULL, NULL);
}
