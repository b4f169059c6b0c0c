/* The solver, against a breadth-first search that shares only the step with it. */
#include <string.h>

#include "engine/crypt/deal.h"
#include "support/crypt_scene.h"
#include "support/plain_search.h"
#include "support/test.h"

static struct scratch *scratch;
static struct crypt_line line;

static uint32_t shortest_path(struct crypt crypt)
{
    crypt.wraith_count = 0;
    crypt.vacant = crypt.open;
    return fewest_turns(&crypt, GRID_TILES);
}

static struct crypt first_attempt(uint32_t seed, uint32_t floor)
{
    struct crypt crypt;

    crypt_begin(&crypt, crypt_rules_numbered(1), seed);
    crypt_generate(&crypt, floor, (struct deal){.attempt = 1});
    return crypt;
}

static uint32_t par_by_solver(const struct crypt *crypt, struct scratch *table)
{
    return crypt_prove(crypt, table, &line) ? line.length : 0;
}

/* Unpruned search is only affordable near the gate, so each floor is first played to there. */
static void approach_gate(struct crypt *crypt, uint32_t distance)
{
    const struct crypt_goal any_way = {.spare_turns = 8, .may_be_clawed = true};

    crypt->hp = crypt->max_hp = 100;
    assert_int_equal(crypt_search(crypt, any_way, scratch, &line), CRYPT_FOUND);
    for (uint32_t turn = 0; turn + distance < line.length; turn++)
        crypt_step(crypt, line.actions[turn], NULL);
    crypt->floor_claws = 0;
}

static void agrees_with_plain_search_near_the_gate_of_any_floor(void **state)
{
    uint32_t unfair = 0;

    (void)state;
    for (uint32_t seed = 0; seed < sample_size(120, 3000); seed++) {
        struct crypt crypt = first_attempt(seed, 1 + seed % 12);

        approach_gate(&crypt, 6);

        const uint32_t expected = fewest_turns(&crypt, shortest_path(crypt) + 8);

        assert_int_equal(par_by_solver(&crypt, scratch), expected);
        unfair += expected == 0;
    }
    assert_true(unfair >= 5);
}

static void agrees_with_plain_search_on_whole_first_floors(void **state)
{
    uint32_t compared = 0;

    (void)state;
    for (uint32_t seed = 0; compared < sample_size(12, 300); seed++) {
        const struct crypt crypt = first_attempt(seed, 1);
        const uint32_t shortest = shortest_path(crypt);

        if (shortest <= 12) {
            assert_int_equal(par_by_solver(&crypt, scratch), fewest_turns(&crypt, shortest + 8));
            compared++;
        }
    }
}

static void a_tiny_table_costs_time_but_never_the_answer(void **state)
{
    struct scratch *tiny = scratch_new(1);

    (void)state;
    for (uint32_t seed = 0; seed < sample_size(40, 1000); seed++) {
        const struct crypt crypt = first_attempt(seed, 1 + seed % 4);
        const uint32_t par = par_by_solver(&crypt, scratch);
        const struct crypt_line expected = line;

        assert_int_equal(par_by_solver(&crypt, tiny), par);
        assert_true(memcmp(line.actions, expected.actions, par) == 0);
    }
    scratch_free(tiny);
}

static void a_strike_and_the_gate_each_count_a_turn(void **state)
{
    const struct game game = crypt_scene("@..W>\n");

    (void)state;
    assert_int_equal(par_by_solver(&game.crypt, scratch), 5);
}

static void a_corridor_with_the_wrong_parity_is_unfair_but_survivable(void **state)
{
    const struct crypt_goal alive = {.spare_turns = 8, .may_be_clawed = true};
    struct game game = crypt_scene("@.W>\n");

    (void)state;
    assert_false(crypt_prove(&game.crypt, scratch, &line));
    assert_int_equal(crypt_search(&game.crypt, alive, scratch, &line), CRYPT_FOUND);
    assert_int_equal(line.length, 4);
    game.crypt.hp = 1;
    assert_int_equal(crypt_search(&game.crypt, alive, scratch, &line), CRYPT_NO_WAY);
}

static void a_walled_off_gate_has_no_way(void **state)
{
    const struct game game = crypt_scene("@.#>\n");

    (void)state;
    assert_false(crypt_prove(&game.crypt, scratch, &line));
}

static void gives_up_at_its_step_limit(void **state)
{
    const struct game game = crypt_scene("@.....>\n");
    struct crypt_goal goal = {.spare_turns = 8, .step_limit = 5};

    (void)state;
    assert_int_equal(crypt_search(&game.crypt, goal, scratch, &line), CRYPT_GAVE_UP);
    goal.step_limit = 6;
    assert_int_equal(crypt_search(&game.crypt, goal, scratch, &line), CRYPT_FOUND);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(agrees_with_plain_search_near_the_gate_of_any_floor),
        cmocka_unit_test(agrees_with_plain_search_on_whole_first_floors),
        cmocka_unit_test(a_tiny_table_costs_time_but_never_the_answer),
        cmocka_unit_test(a_strike_and_the_gate_each_count_a_turn),
        cmocka_unit_test(a_corridor_with_the_wrong_parity_is_unfair_but_survivable),
        cmocka_unit_test(a_walled_off_gate_has_no_way),
        cmocka_unit_test(gives_up_at_its_step_limit),
    };

    scratch = scratch_new(SCRATCH_DEFAULT_SLOTS);
    return cmocka_run_group_tests(tests, NULL, NULL);
}
