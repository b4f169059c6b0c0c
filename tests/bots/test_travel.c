#include "bots/travel.h"
#include "support/crypt_scene.h"
#include "support/test.h"

static struct point nearest(const struct game *game, enum destination destination)
{
    const struct places places = travel_places(game, destination);

    assert_true(places.count > 0);
    return places.list[0];
}

static enum travel_result walk(struct game *game, struct point target)
{
    enum travel_result result;
    enum action action;

    while ((result = travel_next(game, target, &action)) == TRAVEL_STEP)
        assert_int_equal(game_step(game, action, NULL), REFUSAL_NONE);
    return result;
}

static void walks_round_walls_to_the_gate(void **state)
{
    struct game game = crypt_scene("@#>\n"
                                   ".#.\n"
                                   "...\n");

    (void)state;
    walk(&game, nearest(&game, DESTINATION_EXIT));
    assert_int_equal(game.crypt.status, STATUS_LEAVING);
    assert_int_equal(game.crypt.turn, 6);
}

static void the_nearest_item_is_nearest_on_foot(void **state)
{
    struct game game = crypt_scene("$#@...$\n"
                                   ".#.....\n"
                                   ".......\n");

    (void)state;
    assert_int_equal(travel_places(&game, DESTINATION_ITEM).count, 2);
    assert_int_equal(walk(&game, nearest(&game, DESTINATION_ITEM)), TRAVEL_ARRIVED);
    assert_int_equal(game.crypt.player.x, 7);
}

static void a_potion_is_a_destination_only_when_hurt(void **state)
{
    struct game game = crypt_scene("@.!\n");

    (void)state;
    assert_int_equal(travel_places(&game, DESTINATION_ITEM).count, 0);
    game.crypt.hp = 1;
    assert_int_equal(travel_places(&game, DESTINATION_ITEM).count, 1);
}

static void a_route_avoids_the_gate_and_spares_a_potion(void **state)
{
    struct game game = crypt_scene("@>$\n"
                                   ".!.\n"
                                   "...\n");

    (void)state;
    assert_int_equal(walk(&game, nearest(&game, DESTINATION_ITEM)), TRAVEL_ARRIVED);
    assert_crypt_looks_like(&game, ".>@\n"
                                   ".!.\n"
                                   "...\n");
}

static void a_potion_in_the_only_passage_is_crossed(void **state)
{
    const struct game game = crypt_scene("@!>\n");
    struct line route;

    (void)state;
    assert_true(travel_route(&game, game.crypt.gate, &route));
    assert_int_equal(route.length, 2);
}

static void walls_and_sealed_tiles_have_no_route(void **state)
{
    struct game game = crypt_scene("@.#.\n");

    (void)state;
    assert_int_equal(walk(&game, point_at(3, 1)), TRAVEL_NO_ROUTE);
    assert_int_equal(walk(&game, point_at(4, 1)), TRAVEL_NO_ROUTE);
    assert_int_equal(walk(&game, point_at(-1, 40)), TRAVEL_NO_ROUTE);
}

static void travel_stops_well_short_of_a_wraith(void **state)
{
    struct game game = crypt_scene("@.......W.>\n");

    (void)state;
    assert_int_equal(walk(&game, game.crypt.gate), TRAVEL_DANGER);
    assert_crypt_looks_like(&game, "..@...W...>\n");
}

static void a_walled_off_wraith_does_not_stop_travel(void **state)
{
    struct game game = crypt_scene("@...>\n"
                                   "#####\n"
                                   "##W##\n");

    (void)state;
    walk(&game, game.crypt.gate);
    assert_int_equal(game.crypt.status, STATUS_LEAVING);
}

static void travel_is_never_clawed(void **state)
{
    struct scratch *scratch = scratch_new(SCRATCH_DEFAULT_SLOTS);
    uint32_t steps = 0;

    (void)state;
    for (uint32_t seed = 0; seed < sample_size(200, 5000); seed++) {
        const struct setup setup = {.mode = MODE_CRYPT, .rules = 1, .seed = seed};
        struct game game;

        assert_true(game_start(&game, &setup, scratch));
        walk(&game, game.crypt.gate);
        assert_int_equal(game.crypt.floor_claws, 0);
        steps += game.crypt.turn;
    }
    assert_true(steps > 200);
    scratch_free(scratch);
}

static void travel_goes_round_terrain_and_shrines_or_stops_at_them(void **state)
{
    const struct game shut = deep_crypt_scene("@%>\n");
    const struct game open = deep_crypt_scene("@%.\n..>\n");
    struct game shrine = deep_crypt_scene("@&>\n...\n");
    enum action action = ACTION_WAIT;

    (void)state;
    assert_int_equal(travel_next(&shut, shut.crypt.gate, &action), TRAVEL_BLOCKED);
    assert_int_equal(travel_next(&open, open.crypt.gate, &action), TRAVEL_STEP);
    assert_int_equal(action, ACTION_DOWN);
    assert_int_equal(travel_places(&shrine, DESTINATION_ITEM).count, 0);
    shrine.crypt.hp = 2;
    shrine.crypt.gold = 9;
    assert_int_equal(travel_places(&shrine, DESTINATION_ITEM).count, 1);
    assert_int_equal(travel_next(&shrine, shrine.crypt.gate, &action), TRAVEL_STEP);
    assert_int_equal(action, ACTION_DOWN);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(walks_round_walls_to_the_gate),
        cmocka_unit_test(the_nearest_item_is_nearest_on_foot),
        cmocka_unit_test(a_potion_is_a_destination_only_when_hurt),
        cmocka_unit_test(a_route_avoids_the_gate_and_spares_a_potion),
        cmocka_unit_test(a_potion_in_the_only_passage_is_crossed),
        cmocka_unit_test(walls_and_sealed_tiles_have_no_route),
        cmocka_unit_test(travel_stops_well_short_of_a_wraith),
        cmocka_unit_test(a_walled_off_wraith_does_not_stop_travel),
        cmocka_unit_test(travel_is_never_clawed),
        cmocka_unit_test(travel_goes_round_terrain_and_shrines_or_stops_at_them),
    };

    return cmocka_run_group_tests(tests, NULL, NULL);
}
