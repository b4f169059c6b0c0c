/* How fights end under rules 2: the rout, the fallen, the clock, and the bosses. */
#include "engine/tower/arena.h"
#include "engine/tower/dealer/deal.h"
#include "support/test.h"

static int lost(const struct tower *tower, uint32_t id)
{
    return (int)tower_enemy_max_hp(tower, &tower->enemies[id]) - tower->enemies[id].hp;
}

static void set_patterns(struct tower *tower, enum pattern first, enum pattern second)
{
    tower->plan.patterns[0][0] = (uint8_t)first;
    tower->plan.patterns[0][1] = (uint8_t)second;
}

/* The kinds behind every door of a floor, with the bit 1 << kind. */
static uint32_t kinds_on(const struct layout *layout, uint32_t floor)
{
    uint32_t kinds = 0;

    for (struct place place = {(uint8_t)floor, 0, 0}; place.floor == floor;
         plan_advance(layout->rules, &place)) {
        for (; place.door < plan_doors(layout->rules, place); place.door++) {
            const struct plan plan = plan_at(layout, place);

            for (uint32_t kind = 0; kind < ENEMY_KIND_COUNT; kind++)
                kinds |= (uint32_t)(plan.enemies[kind] > 0) << kind;
        }
    }
    return kinds;
}

static uint32_t count_bits(uint32_t bits)
{
    return bits == 0 ? 0 : (bits & 1U) + count_bits(bits >> 1);
}

static void the_last_enemy_flees_and_the_room_is_won(void **state)
{
    struct tower tower = arena("@......k\n");

    (void)state;
    play(&tower, ".");
    assert_int_equal(tower.enemies[0].intent, INTENT_FLEEING);
    assert_int_equal(wait_for(&tower, EVENT_ROOM_CLEARED), tower_rules2.flee_turns);
    assert_non_null(last_event(EVENT_FLED));
}

static void any_blow_fells_one_that_flees_and_earns_its_bounty(void **state)
{
    struct tower tower = arena("@k\n");
    struct tower slow = tower;

    (void)state;
    play(&tower, ".r");
    wait_for(&slow, EVENT_ROOM_CLEARED);
    assert_false(tower_fighting(&tower));
    assert_int_equal(tower.gold - slow.gold, tower_rules2.bounty_gold);
}

static void mites_leave_with_the_last_of_the_rooms_own(void **state)
{
    struct tower tower = arena("@s#mm\n");

    (void)state;
    play(&tower, "r");
    assert_non_null(last_event(EVENT_ROOM_CLEARED));
    assert_arena(&tower, "@.#..\n");
}

static void in_a_stella_the_fallen_rise_whole(void **state)
{
    struct tower tower = arena("@s#z\n");

    (void)state;
    tower.plan.role = ROOM_STELLA;
    play(&tower, "r");
    assert_arena(&tower, "@f#z\n");
    assert_int_equal(wait_for(&tower, EVENT_RISE), tower_rules2.rise_turns);
    assert_int_equal(lost(&tower, 0), 0);
    assert_int_equal(tower.enemy_count, 2);
}

static void a_second_blow_from_beside_finishes_the_fallen(void **state)
{
    struct tower tower = arena("@s#zz\n");

    (void)state;
    tower.plan.role = ROOM_STELLA;
    play(&tower, "rr");
    assert_arena(&tower, "@.#zz\n");
}

static void a_blow_from_farther_off_does_not(void **state)
{
    struct tower tower = arena("@s..#zz\n");

    (void)state;
    tower.plan.role = ROOM_STELLA;
    play(&tower, "r");
    tower.player = scene_tile(3, 0);
    tower.charge = FULL_CHARGE;
    tower.traits[TRAIT_FULL_SLAM_REACH] = 2;
    tower.traits[TRAIT_FULL_SLAM_PUSHES] = 0;
    play(&tower, "s");
    assert_arena(&tower, ".f.@#zz\n");
}

static void a_stella_is_won_when_none_stands(void **state)
{
    struct tower tower = arena("s@s\n");

    (void)state;
    tower.plan.role = ROOM_STELLA;
    play(&tower, "rl");
    assert_non_null(last_event(EVENT_ROOM_CLEARED));
    assert_arena(&tower, ".@.\n");
}

static void the_clock_brings_mites_when_it_says(void **state)
{
    struct tower tower = arena("@...#zz\n");
    const uint32_t due = tower_clock_strikes_in(&tower);

    (void)state;
    assert_int_equal(wait_for(&tower, EVENT_CALL), due);
    assert_arena_marks(&tower, "@..+#zz\n");
    assert_int_equal(tower_clock_strikes_in(&tower), tower_rules2.reinforcement_period);
}

static void haste_shortens_the_clock_and_brings_elites(void **state)
{
    struct tower tower = arena("@...#zz\n");
    const uint32_t usual = tower_clock_strikes_in(&tower);

    (void)state;
    while (!layout_has(&tower.layout, HARDSHIP_HASTE))
        tower.layout.rung++;
    assert_true(wait_for(&tower, EVENT_CALL) < usual);
    assert_true(subject_is_elite(last_event(EVENT_CALL)->subject));
}

static void spikes_find_a_player_whom_nobody_can_reach(void **state)
{
    struct tower tower = arena("@#zz\n");

    (void)state;
    wait_for(&tower, EVENT_PLAYER_HURT);
    assert_int_equal(last_event(EVENT_PLAYER_HURT)->subject, SUBJECT_SPIKES);
}

static void no_tile_of_any_fight_is_safe_for_ever(void **state)
{
    struct stream dice = stream_for(1, PURPOSE_BOT, 0);

    (void)state;
    for (uint32_t seed = sample_size(300, 20000); seed > 0; seed--) {
        struct place place = {1, 1, 0};
        struct tower tower;

        for (uint32_t left = stream_below(&dice, 24); left > 0; left--)
            plan_advance(&tower_rules2, &place);
        tower_begin(&tower, (struct layout){&tower_rules2, seed, 0}, KIT_PILGRIM);
        tower_deal(&tower, place, NULL);
        tower.player = stream_tile(&dice, &tower.vacant);
        while (tower_fighting(&tower) && !tower.hurt_here) {
            assert_true(tower.room_turn < 100);
            play(&tower, ".");
        }
    }
}

static void a_ring_and_a_rush_fit_a_large_body(void **state)
{
    struct tower tower = arena("........\n"
                               "........\n"
                               "........\n"
                               "..@1....\n"
                               "........\n"
                               "........\n"
                               "........\n"
                               "........\n");
    struct tower rushing = tower;

    (void)state;
    set_patterns(&tower, PATTERN_RING, PATTERN_RUSH);
    play(&tower, ".");
    assert_arena_marks(&tower, "........\n"
                               ".::::::.\n"
                               ".::::::.\n"
                               ".::11::.\n"
                               ".::11::.\n"
                               ".::::::.\n"
                               ".::::::.\n"
                               "........\n");
    set_patterns(&rushing, PATTERN_RUSH, PATTERN_RING);
    play(&rushing, ".");
    assert_arena_marks(&rushing, "........\n"
                                 "........\n"
                                 ":::.....\n"
                                 ":::11...\n"
                                 ":::11...\n"
                                 ":::.....\n"
                                 "........\n"
                                 "........\n");
}

static void a_large_boss_finds_the_way_that_is_wide_enough(void **state)
{
    struct tower tower = arena("1..#...\n"
                               "......@\n"
                               "...#...\n"
                               ".......\n"
                               ".......\n");

    (void)state;
    set_patterns(&tower, PATTERN_FAN, PATTERN_FAN);
    for (int beats = 0; beats < 6; beats++)
        wait_for(&tower, EVENT_MARK);
    assert_int_equal(
        point_distance(enemy_nearest_tile(&tower.enemies[0], tower.player), tower.player), 1);
}

static void a_sweep_hits_a_large_boss_once(void **state)
{
    struct tower tower = arena("@1.\n"
                               "...\n");

    (void)state;
    tower.traits[TRAIT_SWEEP_DAMAGE] = 2;
    play(&tower, "r");
    assert_int_equal(lost(&tower, 0), 1);
}

static void a_full_meter_costs_a_boss_its_attack(void **state)
{
    struct tower tower = arena("@1.\n"
                               "...\n");

    (void)state;
    set_patterns(&tower, PATTERN_RING, PATTERN_RING);
    play(&tower, "c");
    tower.boss.stagger = (uint8_t)(tower_rules2.stagger_full - 3);
    play(&tower, "s");
    assert_int_equal(tower.boss.stagger, tower_rules2.stagger_full - 1);
    tower.charge = 1;
    play(&tower, "s");
    assert_int_equal(tower.enemies[0].intent, INTENT_STUNNED);
    assert_int_equal(tower.boss.stagger, 0);
    assert_int_equal(tower.hp, tower.max_hp);
}

static uint32_t meter_after(const char *actions, char boss, const char *relic)
{
    char picture[] = "@...B.\n"
                     "......\n";

    *strchr(picture, 'B') = boss;

    struct tower tower = arena(picture);

    if (relic != NULL)
        tower_grant(&tower,
                    (struct gift){.kind = GIFT_RELIC,
                                  .which = (uint8_t)perk_find(tower_rules2.relics,
                                                              tower_rules2.relic_count, relic)});
    tower.enemies[0].intent = INTENT_RESTING;
    tower.enemies[0].timer = UINT8_MAX;
    play(&tower, actions);
    return tower.boss.stagger;
}

static void the_ram_and_the_bell_tell_on_every_boss(void **state)
{
    (void)state;
    for (const char *boss = "123"; *boss != '\0'; boss++) {
        assert_int_equal(meter_after("R", *boss, "ram"), meter_after("R", *boss, NULL) + 1);
        assert_int_equal(meter_after("Rcs", *boss, "bell"), meter_after("Rcs", *boss, NULL) + 1);
    }
}

static void the_meter_holds_one_more_in_each_phase(void **state)
{
    struct tower tower = arena("@1.\n"
                               "...\n");

    (void)state;
    tower.boss.phase = 1;
    tower.boss.stagger = (uint8_t)(tower_rules2.stagger_full - 1);
    tower.charge = 1;
    play(&tower, "s");
    assert_int_equal(tower.boss.stagger, tower_rules2.stagger_full);
}

static void the_matron_lays_eggs_with_each_attack(void **state)
{
    struct tower tower = arena(".......\n"
                               ".......\n"
                               "..@2...\n"
                               ".......\n"
                               ".......\n");

    (void)state;
    set_patterns(&tower, PATTERN_WEB, PATTERN_SPIT);
    play(&tower, "...");
    assert_int_equal(tower.enemy_count, tower_rules2.patterns[PATTERN_BROOD].size);
    assert_true(tile_set_count(&tower.webs) > 0);
}

static void the_masons_marks_become_walls_and_gaps(void **state)
{
    struct tower tower = arena(".......\n"
                               ".......\n"
                               ".......\n"
                               "...@3..\n"
                               ".......\n"
                               ".......\n"
                               ".......\n");

    (void)state;
    set_patterns(&tower, PATTERN_WALL, PATTERN_PIT);
    play(&tower, ".ll");
    assert_arena(&tower, ".......\n"
                         "...#...\n"
                         "...#...\n"
                         ".@.#33.\n"
                         "...#33.\n"
                         "...#...\n"
                         ".......\n");
    play(&tower, "uu");
    assert_true(tile_set_has(&tower.gaps, scene_tile(1, 3)));
}

static void the_mason_never_cuts_the_room_in_two(void **state)
{
    struct tower tower = arena(".....\n"
                               "..@3.\n"
                               ".....\n");

    (void)state;
    set_patterns(&tower, PATTERN_WALL, PATTERN_PIT);
    play(&tower, ".ll");
    assert_int_equal(tower.boss.work_count, 2);
}

static void a_run_has_seven_kinds_in_casts_of_three_or_four(void **state)
{
    uint32_t all = 0, bosses = 0;

    (void)state;
    for (uint32_t seed = 0; seed < sample_size(200, 20000); seed++) {
        const struct layout layout = {&tower_rules2, seed, 0};
        uint32_t run = 0;

        for (uint32_t floor = 1; floor <= TOWER_FLOORS; floor++) {
            assert_in_range(count_bits(kinds_on(&layout, floor)), 3, 4);
            run |= kinds_on(&layout, floor);
        }
        assert_int_equal(count_bits(run), 7);
        assert_true(count_bits(run & ((1U << ENEMY_WARDEN) - 1)) >= 2);
        all |= run;
        bosses |= 1U << plan_boss(&layout);
    }
    assert_int_equal(count_bits(all), 12);
    assert_int_equal(count_bits(bosses), 3);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_last_enemy_flees_and_the_room_is_won),
        cmocka_unit_test(any_blow_fells_one_that_flees_and_earns_its_bounty),
        cmocka_unit_test(mites_leave_with_the_last_of_the_rooms_own),
        cmocka_unit_test(in_a_stella_the_fallen_rise_whole),
        cmocka_unit_test(a_second_blow_from_beside_finishes_the_fallen),
        cmocka_unit_test(a_blow_from_farther_off_does_not),
        cmocka_unit_test(a_stella_is_won_when_none_stands),
        cmocka_unit_test(the_clock_brings_mites_when_it_says),
        cmocka_unit_test(haste_shortens_the_clock_and_brings_elites),
        cmocka_unit_test(spikes_find_a_player_whom_nobody_can_reach),
        cmocka_unit_test(no_tile_of_any_fight_is_safe_for_ever),
        cmocka_unit_test(a_ring_and_a_rush_fit_a_large_body),
        cmocka_unit_test(a_large_boss_finds_the_way_that_is_wide_enough),
        cmocka_unit_test(a_sweep_hits_a_large_boss_once),
        cmocka_unit_test(a_full_meter_costs_a_boss_its_attack),
        cmocka_unit_test(the_ram_and_the_bell_tell_on_every_boss),
        cmocka_unit_test(the_meter_holds_one_more_in_each_phase),
        cmocka_unit_test(the_matron_lays_eggs_with_each_attack),
        cmocka_unit_test(the_masons_marks_become_walls_and_gaps),
        cmocka_unit_test(the_mason_never_cuts_the_room_in_two),
        cmocka_unit_test(a_run_has_seven_kinds_in_casts_of_three_or_four),
    };

    return cmocka_run_group_tests(tests, NULL, NULL);
}
