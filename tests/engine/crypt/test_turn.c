/* Each rule of a turn in the crypt. */
#include "support/crypt_scene.h"
#include "support/test.h"

static struct events events;

static void play(struct game *game, enum action action)
{
    events.count = 0;
    assert_int_equal(game_step(game, action, &events), REFUSAL_NONE);
}

static uint32_t count_events(enum event_kind kind)
{
    uint32_t count = 0;

    for (uint32_t i = 0; i < events.count; i++)
        count += events.list[i].kind == kind;
    return count;
}

static void a_wall_takes_no_turn(void **state)
{
    struct game game = crypt_scene("#@.W\n");
    const uint64_t before = game_hash(&game);

    (void)state;
    events.count = 0;
    assert_int_equal(game_step(&game, ACTION_LEFT, &events), REFUSAL_WALL);
    assert_int_equal(game_hash(&game), before);
    assert_int_equal(events.count, 0);
}

static void there_is_no_waiting_or_other_tower_action(void **state)
{
    struct game game = crypt_scene("@..\n");

    (void)state;
    for (enum action action = ACTION_DASH_UP; action < ACTION_COUNT; action++)
        assert_int_equal(game_step(&game, action, NULL), REFUSAL_NOT_IN_MODE);
    assert_int_equal(game.crypt.turn, 0);
}

static void a_strike_defeats_in_place_and_the_others_act(void **state)
{
    struct game game = crypt_scene("@W..W\n");

    (void)state;
    play(&game, ACTION_RIGHT);
    assert_crypt_looks_like(&game, "@..W.\n");
    assert_int_equal(count_events(EVENT_STRIKE), 1);
    assert_int_equal(game_standing(&game).enemies, 1);
    assert_int_equal(game.crypt.turn, 1);
    assert_int_equal(game.crypt.hp, 3);
}

static void a_strike_takes_nothing_from_under_the_wraith(void **state)
{
    struct game game = crypt_scene("@.$W\n");

    (void)state;
    play(&game, ACTION_RIGHT);
    assert_crypt_looks_like(&game, ".@W.\n");
    play(&game, ACTION_RIGHT);
    assert_crypt_looks_like(&game, ".@$.\n");
    assert_int_equal(game.crypt.gold, 0);
}

static void a_wraith_on_the_gate_must_be_struck_first(void **state)
{
    struct game game = crypt_scene("@.>W\n");

    (void)state;
    play(&game, ACTION_RIGHT);
    assert_crypt_looks_like(&game, ".@W.\n");
    play(&game, ACTION_RIGHT);
    assert_int_equal(game.crypt.status, STATUS_PLAYING);
    play(&game, ACTION_RIGHT);
    assert_int_equal(game.crypt.status, STATUS_LEAVING);
}

static void gold_is_worth_three_once(void **state)
{
    struct game game = crypt_scene("@$\n");

    (void)state;
    play(&game, ACTION_RIGHT);
    assert_int_equal(count_events(EVENT_GOLD), 1);
    play(&game, ACTION_LEFT);
    play(&game, ACTION_RIGHT);
    assert_int_equal(game.crypt.gold, 3);
}

static void a_potion_restores_one_and_is_used_up_at_full_health(void **state)
{
    struct game game = crypt_scene("@!!!\n");

    (void)state;
    game.crypt.hp = 1;
    for (uint32_t potion = 0; potion < 3; potion++) {
        play(&game, ACTION_RIGHT);
        assert_int_equal(events.list[1].kind, EVENT_POTION);
        assert_int_equal(events.list[1].amount, potion < 2);
        assert_int_equal(game.crypt.hp, potion < 2 ? potion + 2 : 3);
    }
    play(&game, ACTION_LEFT);
    assert_crypt_looks_like(&game, "..@.\n");
}

static void a_potion_is_drunk_before_the_claw(void **state)
{
    struct game game = crypt_scene("@!W\n");

    (void)state;
    game.crypt.hp = 1;
    assert_int_equal(game_try(&game, ACTION_RIGHT).damage, 1);
    play(&game, ACTION_RIGHT);
    assert_int_equal(game.crypt.status, STATUS_PLAYING);
    assert_int_equal(game.crypt.hp, 1);
}

static void the_gate_ends_the_turn_and_hp_and_gold_carry_over(void **state)
{
    struct game game = crypt_scene("@>W\n");
    struct scratch *scratch = scratch_new(SCRATCH_DEFAULT_SLOTS);

    (void)state;
    game.crypt.hp = 1;
    game.crypt.gold = 6;
    play(&game, ACTION_RIGHT);
    assert_int_equal(count_events(EVENT_PLAYER_HURT), 0);
    game_deal(&game, scratch, &events);
    assert_int_equal(events.list[events.count - 2].kind, EVENT_GATE);
    assert_int_equal(events.list[events.count - 1].kind, EVENT_FLOOR_ENTERED);

    const struct standing standing = game_standing(&game);

    assert_int_equal(standing.floor, 2);
    assert_int_equal(standing.passed, 1);
    assert_int_equal(standing.hp, 1);
    assert_int_equal(standing.gold, 6);
    assert_int_equal(standing.turn, 1);
    assert_int_equal(standing.stage_turn, 0);
    assert_true(point_equal(standing.player, point_at(13, 9)));
    scratch_free(scratch);
}

static void each_adjacent_wraith_claws_and_stays(void **state)
{
    struct game game = crypt_scene(".W.\n"
                                   "@.W\n");

    (void)state;
    play(&game, ACTION_RIGHT);
    assert_crypt_looks_like(&game, ".W.\n"
                                   ".@W\n");
    assert_int_equal(count_events(EVENT_PLAYER_HURT), 2);
    assert_int_equal(game.crypt.hp, 1);
}

static void a_wraith_that_arrives_does_not_claw_yet(void **state)
{
    struct game game = crypt_scene("@..W\n");

    (void)state;
    play(&game, ACTION_RIGHT);
    assert_crypt_looks_like(&game, ".@W.\n");
    assert_int_equal(game.crypt.hp, 3);
}

static void a_chase_takes_the_longer_axis(void **state)
{
    struct game game = crypt_scene("@.....\n"
                                   "....W.\n"
                                   "......\n"
                                   "..W...\n");

    (void)state;
    play(&game, ACTION_RIGHT);
    assert_crypt_looks_like(&game, ".@....\n"
                                   "...W..\n"
                                   "..W...\n"
                                   "......\n");
}

static void a_tie_goes_horizontal(void **state)
{
    struct game game = crypt_scene("@...\n"
                                   "....\n"
                                   "...W\n");

    (void)state;
    play(&game, ACTION_RIGHT);
    assert_crypt_looks_like(&game, ".@..\n"
                                   "....\n"
                                   "..W.\n");
}

static void a_blocked_chase_tries_the_other_axis(void **state)
{
    struct game game = crypt_scene("@....\n"
                                   "...#W\n");

    (void)state;
    play(&game, ACTION_RIGHT);
    assert_crypt_looks_like(&game, ".@..W\n"
                                   "...#.\n");
}

static void a_wraith_in_line_behind_a_wall_stays(void **state)
{
    struct game game = crypt_scene(".....\n"
                                   "@..#W\n"
                                   ".....\n");

    (void)state;
    play(&game, ACTION_RIGHT);
    assert_crypt_looks_like(&game, ".....\n"
                                   ".@.#W\n"
                                   ".....\n");
}

static void wraiths_act_in_order_of_id_and_never_share_a_tile(void **state)
{
    struct game front_first = crypt_scene("@...01\n");
    struct game back_first = crypt_scene("@...10\n");

    (void)state;
    play(&front_first, ACTION_RIGHT);
    play(&back_first, ACTION_RIGHT);
    assert_crypt_looks_like(&front_first, ".@.WW.\n");
    assert_crypt_looks_like(&back_first, ".@.W.W\n");
}

/* The share of 4000 different rolls that end with the wraith at each offset. */
static void roll_wanders(const char *picture, uint32_t ends[3][3])
{
    for (uint32_t roll = 0; roll < 4000; roll++) {
        struct game game = crypt_scene(picture);
        const struct point from = game.crypt.wraiths[0].at;

        game.crypt.floor_turn = roll;
        play(&game, ACTION_RIGHT);
        ends[game.crypt.wraiths[0].at.y - from.y + 1][game.crypt.wraiths[0].at.x - from.x + 1]++;
    }
}

static void a_wraith_chases_from_nine_tiles(void **state)
{
    uint32_t ends[3][3] = {{0}};

    (void)state;
    roll_wanders("@.........W.\n", ends);
    assert_int_equal(ends[1][0], 4000);
}

static void from_ten_tiles_it_wanders_35_percent_of_turns(void **state)
{
    uint32_t ends[3][3] = {{0}};

    (void)state;
    roll_wanders(".............\n"
                 "@..........W.\n"
                 ".............\n",
                 ends);
    assert_in_range(ends[1][1], 2510, 2690);
    assert_in_range(ends[0][1], 290, 410);
    assert_in_range(ends[2][1], 290, 410);
    assert_in_range(ends[1][0], 290, 410);
    assert_in_range(ends[1][2], 290, 410);
}

static void a_blocked_wanderer_stays_and_tries_no_other_way(void **state)
{
    uint32_t ends[3][3] = {{0}};

    (void)state;
    roll_wanders("@..........W\n", ends);
    assert_in_range(ends[1][0], 290, 410);
    assert_int_equal(ends[1][0] + ends[1][1], 4000);
}

static void death_stops_play_before_the_next_wraith_acts(void **state)
{
    struct game game = crypt_scene(".1...\n"
                                   "@.0.2\n");

    (void)state;
    game.crypt.hp = 1;
    play(&game, ACTION_RIGHT);
    assert_crypt_looks_like(&game, ".W...\n"
                                   ".@W.W\n");
    assert_int_equal(count_events(EVENT_PLAYER_HURT), 1);
    assert_int_equal(count_events(EVENT_PLAYER_DIED), 1);
    assert_int_equal(game_standing(&game).status, STATUS_DEAD);
    assert_int_equal(game_standing(&game).killer, SUBJECT_WRAITH);
    assert_int_equal(game_step(&game, ACTION_LEFT, NULL), REFUSAL_NOT_PLAYING);
}

static uint8_t feats_for_walking_right(const char *picture, uint32_t par)
{
    struct game game = crypt_scene(picture);

    game.crypt.deal.par = par;
    while (game.crypt.status == STATUS_PLAYING)
        play(&game, ACTION_RIGHT);

    const struct event gate = events.list[events.count - 1];

    for (enum crypt_feat feat = 0; feat < FEAT_COUNT; feat++)
        assert_int_equal(game.crypt.feats[feat], gate.detail >> feat & 1);
    assert_int_equal(game.crypt.passed_par, par);
    return gate.detail;
}

static void each_feat_is_earned_on_its_own_terms(void **state)
{
    const uint8_t all = (1 << FEAT_COUNT) - 1;

    (void)state;
    assert_int_equal(feats_for_walking_right("!@$>\n", 2), all);
    assert_int_equal(feats_for_walking_right("@..>\n", 2), all - (1 << FEAT_IN_PAR));
    assert_int_equal(feats_for_walking_right("$@.>\n", 2), all - (1 << FEAT_ALL_GOLD));
    assert_int_equal(feats_for_walking_right("@W>\n", 3), all - (1 << FEAT_NO_STRIKE));
    assert_int_equal(feats_for_walking_right("@.>\n#W#\n", 2),
                     all - (1 << FEAT_IN_PAR) - (1 << FEAT_UNHURT));
}

static void extra_hearts_come_full_and_never_kill_on_leaving(void **state)
{
    struct game game = crypt_scene("@.\n");

    (void)state;
    game_set_extra_hearts(&game, 2);
    assert_int_equal(game.crypt.hp, 5);
    assert_int_equal(game.crypt.max_hp, 5);
    game.crypt.hp = 2;
    game_set_extra_hearts(&game, 0);
    assert_int_equal(game.crypt.hp, 1);
    assert_int_equal(game.crypt.max_hp, 3);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_wall_takes_no_turn),
        cmocka_unit_test(there_is_no_waiting_or_other_tower_action),
        cmocka_unit_test(a_strike_defeats_in_place_and_the_others_act),
        cmocka_unit_test(a_strike_takes_nothing_from_under_the_wraith),
        cmocka_unit_test(a_wraith_on_the_gate_must_be_struck_first),
        cmocka_unit_test(gold_is_worth_three_once),
        cmocka_unit_test(a_potion_restores_one_and_is_used_up_at_full_health),
        cmocka_unit_test(a_potion_is_drunk_before_the_claw),
        cmocka_unit_test(the_gate_ends_the_turn_and_hp_and_gold_carry_over),
        cmocka_unit_test(each_adjacent_wraith_claws_and_stays),
        cmocka_unit_test(a_wraith_that_arrives_does_not_claw_yet),
        cmocka_unit_test(a_chase_takes_the_longer_axis),
        cmocka_unit_test(a_tie_goes_horizontal),
        cmocka_unit_test(a_blocked_chase_tries_the_other_axis),
        cmocka_unit_test(a_wraith_in_line_behind_a_wall_stays),
        cmocka_unit_test(wraiths_act_in_order_of_id_and_never_share_a_tile),
        cmocka_unit_test(a_wraith_chases_from_nine_tiles),
        cmocka_unit_test(from_ten_tiles_it_wanders_35_percent_of_turns),
        cmocka_unit_test(a_blocked_wanderer_stays_and_tries_no_other_way),
        cmocka_unit_test(death_stops_play_before_the_next_wraith_acts),
        cmocka_unit_test(each_feat_is_earned_on_its_own_terms),
        cmocka_unit_test(extra_hearts_come_full_and_never_kill_on_leaving),
    };

    return cmocka_run_group_tests(tests, NULL, NULL);
}
