/* The lantern, the seals and the collapse. */
#include "engine/tower/arena.h"
#include "engine/tower/dealer/deal.h"
#include "support/test.h"

/* The sites are in the picture's top row, at these columns. */
static struct tower with_objective(enum objective objective, uint8_t left, const int *columns,
                                   size_t count, const char *picture)
{
    struct tower tower = arena(picture);

    tower.plan.objective = (uint8_t)objective;
    tower.objective = (struct objective_state){OBJECTIVE_OPEN, left, tower.player.x, {{0}}, {{0}}};
    for (size_t i = 0; i < count; i++)
        tower.objective.sites[i] = scene_tile(columns[i], 0);
    tower.items[0] = (struct item){.at = tower.player, .kind = ITEM_RELIC, .gift.kind = GIFT_RELIC};
    return tower;
}

static void assert_outcome(const struct tower *tower, enum objective_status status)
{
    assert_int_equal(tower->objective.status, status);
    assert_int_equal(tower->items[0].kind, status == OBJECTIVE_FAILED ? ITEM_NONE : ITEM_RELIC);
    assert_int_equal(tower->status, STATUS_PLAYING);
}

static void a_lantern_left_alone_goes_out(void **state)
{
    struct tower tower = with_objective(OBJECTIVE_LANTERN, 2, (int[]){0}, 1, ".@...#zz\n");

    (void)state;
    play(&tower, "r..");
    assert_int_equal(tower.objective.left, 2);
    play(&tower, "r");
    assert_outcome(&tower, OBJECTIVE_OPEN);
    play(&tower, ".");
    assert_outcome(&tower, OBJECTIVE_FAILED);
}

static void a_blow_dims_the_lantern_and_winning_keeps_it(void **state)
{
    struct tower tower = with_objective(OBJECTIVE_LANTERN, 2, (int[]){1}, 1, "z.@w\n");

    (void)state;
    tower.objective.sites[0] = tower.player;
    play(&tower, ".l");
    assert_int_equal(tower.objective.left, 1);
    tower.enemies[0].hp = tower.enemies[1].hp = 1;
    tower.charge = FULL_CHARGE;
    play(&tower, "s");
    assert_outcome(&tower, OBJECTIVE_MET);
}

static void an_urn_dims_the_lantern_once_when_it_bursts(void **state)
{
    struct tower tower = with_objective(OBJECTIVE_LANTERN, 3, (int[]){3}, 1, ".@u.#zz\n");

    (void)state;
    play(&tower, "r");
    assert_int_equal(tower.objective.left, 3);
    play(&tower, ".");
    assert_int_equal(tower.objective.left, 2);
}

static void seals_break_underfoot_and_not_under_a_dash(void **state)
{
    struct tower tower = with_objective(OBJECTIVE_SEALS, 3, (int[]){1, 3, 4}, 3, "@....#z\n");

    (void)state;
    play(&tower, "R");
    assert_int_equal(tower.objective.left, 2);
    assert_int_equal(tower.dash_wait, 0);
    play(&tower, "r");
    assert_int_not_equal(tower.enemies[0].intent, INTENT_FLEEING);
    play(&tower, "L");
    assert_outcome(&tower, OBJECTIVE_MET);
}

static void winning_too_soon_loses_the_seals(void **state)
{
    struct tower tower = with_objective(OBJECTIVE_SEALS, 3, (int[]){2, 3, 4}, 3, "@z...\n");

    (void)state;
    tower.enemies[0].hp = 1;
    play(&tower, "r");
    assert_outcome(&tower, OBJECTIVE_FAILED);
}

static void the_floor_takes_enemies_and_returns_at_the_lever(void **state)
{
    struct tower tower = with_objective(OBJECTIVE_COLLAPSE, 1, (int[]){3}, 1, "@...#z\nz...#z\n");

    (void)state;
    assert_arena_marks(&tower, "+...#z\n+...#z\n");
    play(&tower, "r");
    assert_arena(&tower, "~@..#z\n~...#z\n");
    play(&tower, "R");
    assert_arena(&tower, "...@#z\n....#z\n");
    assert_outcome(&tower, OBJECTIVE_MET);
}

static void being_caught_costs_the_relic_and_no_hp(void **state)
{
    struct tower tower = with_objective(OBJECTIVE_COLLAPSE, 1, (int[]){3}, 1, "@...#zz\n");

    (void)state;
    play(&tower, "r");
    wait_for(&tower, EVENT_OBJECTIVE_FAILED);
    assert_arena(&tower, ".@..#zz\n");
    assert_int_equal(tower.hp, tower.max_hp);
    assert_outcome(&tower, OBJECTIVE_FAILED);
}

static void assert_sites_are_on_floor(const struct tower *tower)
{
    const uint32_t count = tower->plan.objective == OBJECTIVE_SEALS ? TOWER_SEALS : 1;

    for (uint32_t i = 0; i < count; i++) {
        assert_true(tile_set_has(&tower->open, tower->objective.sites[i]));
        assert_false(point_equal(tower->player, tower->objective.sites[i]));
    }
}

static void a_run_offers_four_objectives_and_every_kind(void **state)
{
    (void)state;
    for (uint32_t seed = 0; seed < sample_size(40, 2000); seed++) {
        uint32_t count = 0, kinds = 0;
        struct tower tower;

        tower_begin(&tower, (struct layout){&tower_rules2, seed, 0}, KIT_PILGRIM);
        for (struct place place = {1, 0, 0}; plan_advance(&tower_rules2, &place);) {
            if (plan_doors(&tower_rules2, place) < 3)
                continue;
            place.door = 2;
            tower_deal(&tower, place, NULL);
            assert_sites_are_on_floor(&tower);
            kinds |= 1U << tower.plan.objective;
            count++;
        }
        assert_int_equal(count, 4);
        assert_int_equal(kinds, (1U << OBJECTIVE_COUNT) - 2);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_lantern_left_alone_goes_out),
        cmocka_unit_test(a_blow_dims_the_lantern_and_winning_keeps_it),
        cmocka_unit_test(an_urn_dims_the_lantern_once_when_it_bursts),
        cmocka_unit_test(seals_break_underfoot_and_not_under_a_dash),
        cmocka_unit_test(winning_too_soon_loses_the_seals),
        cmocka_unit_test(the_floor_takes_enemies_and_returns_at_the_lever),
        cmocka_unit_test(being_caught_costs_the_relic_and_no_hp),
        cmocka_unit_test(a_run_offers_four_objectives_and_every_kind),
    };

    return cmocka_run_group_tests(tests, NULL, NULL);
}
