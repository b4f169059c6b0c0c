/* What the modes share: tile sets, streams, seeds, names and the scratch table. */
#include "engine/array.h"
#include "engine/game.h"
#include "engine/random.h"
#include "engine/seed.h"
#include "support/crypt_scene.h"
#include "support/test.h"

static void seeds_read_in_every_spelling(void **state)
{
    static const char *const spellings[] = {
        "2BE569",    "2be569",         "0x2bE569",        "0X2BE569", "#2BE569",
        " 2BE569 ",  "\"2BE569\"",     "2BE569.",         "2BE569,",  "(2BE569)!",
        "“2BE569”.", "'#2BE569.'\r\n", "`2BE569`\xC2\xA0"};
    uint32_t seed = 1;

    (void)state;
    for (size_t i = 0; i < COUNT_OF(spellings); i++) {
        assert_true(seed_parse(spellings[i], &seed));
        assert_int_equal(seed, 0x2BE569);
    }
    assert_true(seed_parse("0", &seed));
    assert_int_equal(seed, 0);
    assert_true(seed_parse("ffffff", &seed));
    assert_int_equal(seed, SEED_MAX);
}

static void other_seeds_are_refused_not_cut_short(void **state)
{
    static const char *const wrong[] = {"",      "#",    "0x",    "1000000", "0000001", "2BE56G",
                                        "2B E5", ".5",   "2B..",  "\"\"",    "2B\"E5",  "-1",
                                        "+1",    "#0x1", "0x0x1", "1.5"};
    uint32_t seed = 0;

    (void)state;
    for (size_t i = 0; i < COUNT_OF(wrong); i++)
        assert_false(seed_parse(wrong[i], &seed));
}

/* The first outputs of SplitMix64 from state 0, as its reference code gives them. */
static void the_hash_is_splitmix64(void **state)
{
    (void)state;
    assert_true(hash_add(0, 0) == UINT64_C(0xE220A8397B1DCDAF));
    assert_true(hash_add(0, 1) == UINT64_C(0x6E789E6AA1B965F4));
}

static void the_daily_differs_by_day_and_mode(void **state)
{
    (void)state;
    for (uint32_t day = 20000; day < 20400; day++) {
        assert_in_range(seed_of_day(MODE_CRYPT, day), 0, SEED_MAX);
        assert_int_not_equal(seed_of_day(MODE_CRYPT, day), seed_of_day(MODE_CRYPT, day + 1));
        assert_int_not_equal(seed_of_day(MODE_CRYPT, day), seed_of_day(MODE_TOWER, day));
    }
}

static void actions_and_modes_read_back_in_any_case(void **state)
{
    enum action action = ACTION_UP;
    enum mode mode = MODE_CRYPT;

    (void)state;
    for (enum action each = 0; each < ACTION_COUNT; each++) {
        assert_true(action_from_name(action_name(each), &action));
        assert_int_equal(action, each);
    }
    assert_true(action_from_name("Dash-LEFT", &action));
    assert_int_equal(action, ACTION_DASH_LEFT);
    assert_false(action_from_name("dash", &action));
    assert_true(mode_from_name("TOWER", &mode));
    assert_int_equal(mode, MODE_TOWER);
    assert_false(mode_from_name("towers", &mode));
}

static void setups_that_do_not_exist_are_refused(void **state)
{
    static const struct setup wrong[] = {
        {MODE_COUNT, 1, 0, 0, 0},
        {MODE_CRYPT, 0, 0, 0, 0},
        {MODE_CRYPT, CRYPT_LATEST_RULES + 1, 0, 0, 0},
        {MODE_CRYPT, 1, SEED_MAX + 1, 0, 0},
        {MODE_CRYPT, 1, 0, 1, 0},
        {MODE_CRYPT, 1, 0, 0, 1},
    };
    struct game game;

    (void)state;
    for (size_t i = 0; i < COUNT_OF(wrong); i++)
        assert_false(game_start(&game, &wrong[i], NULL));
}

static void tile_sets_agree_with_a_tile_by_tile_reading(void **state)
{
    struct stream stream = stream_for(1, PURPOSE_BOT, 0);

    (void)state;
    for (uint32_t round = 0; round < sample_size(200, 5000); round++) {
        const int32_t distance = (int32_t)stream_below(&stream, 30);
        struct tile_set set = {0};
        struct distance_map map;
        uint32_t index = 0;

        for (int32_t i = 0; i < GRID_TILES; i++) {
            const struct point at = point_at(i % GRID_WIDTH, i / GRID_WIDTH);

            if (point_inside_border(at) && stream_chance(&stream, 60))
                tile_set_add(&set, at);
        }

        const struct point from = stream_tile(&stream, &set);
        const struct tile_set far = tile_set_far_from(&set, from, distance);
        const struct tile_set reached = tile_set_reachable(&set, from);

        distance_map_fill(&map, &set, from);
        for (int32_t i = 0; i < GRID_TILES; i++) {
            const struct point at = point_at(i % GRID_WIDTH, i / GRID_WIDTH);
            const bool member = tile_set_has(&set, at);

            assert_int_equal(tile_set_has(&far, at),
                             member && point_distance(at, from) >= distance);
            assert_int_equal(tile_set_has(&reached, at), distance_at(&map, at) != UNREACHABLE);
            assert_true(!member || point_equal(tile_set_member(&set, index++), at));
        }
        assert_int_equal(tile_set_count(&set), index);
    }
}

static void distances_go_round_walls(void **state)
{
    const struct game game = crypt_scene("@#>\n"
                                         "...\n");
    struct distance_map map;

    (void)state;
    distance_map_fill(&map, &game.crypt.open, game.crypt.player);
    assert_int_equal(distance_at(&map, game.crypt.gate), 4);
}

static uint32_t one_past_nearest_neighbour(const struct distance_map *map, struct point at)
{
    uint32_t least = UNREACHABLE;

    for (enum direction way = 0; way < DIRECTION_COUNT; way++) {
        const uint32_t through = distance_at(map, point_step(at, way)) + 1U;

        least = through < least ? through : least;
    }
    return least;
}

static void assert_flood_and_distances_agree(const struct tile_set *open, struct point from)
{
    const struct tile_set reached = tile_set_reachable(open, from);
    struct distance_map map;

    distance_map_fill(&map, open, from);
    for (struct point at = {1, 1}; at.y < GRID_HEIGHT - 1; at.y++) {
        for (at.x = 1; at.x < GRID_WIDTH - 1; at.x++) {
            const uint32_t steps =
                tile_set_has(open, at) ? one_past_nearest_neighbour(&map, at) : UNREACHABLE;

            assert_int_equal(distance_at(&map, at), point_equal(at, from) ? 0 : steps);
            assert_int_equal(tile_set_has(&reached, at), distance_at(&map, at) != UNREACHABLE);
        }
    }
}

static void floods_and_distances_agree_on_random_ground(void **state)
{
    (void)state;
    for (uint32_t seed = 0; seed < 200; seed++) {
        struct stream stream = {.key = seed};
        struct tile_set open = {0};

        for (int32_t y = 1; y < GRID_HEIGHT - 1; y++)
            for (int32_t x = 1; x < GRID_WIDTH - 1; x++)
                if (stream_chance(&stream, 50 + seed / 4))
                    tile_set_add(&open, point_at(x, y));
        assert_flood_and_distances_agree(&open, stream_tile(&stream, &open));
    }
}

static void the_scratch_knows_a_key_until_it_forgets(void **state)
{
    struct scratch *scratch = scratch_new(4);
    const uint64_t key[3] = {0};
    const uint64_t other[3] = {0, 0, 1};

    (void)state;
    scratch_reset(scratch, 3);
    assert_true(scratch_visit(scratch, other));
    assert_true(scratch_visit(scratch, key));
    assert_false(scratch_visit(scratch, key));
    scratch_reset(scratch, 3);
    assert_true(scratch_visit(scratch, key));
    scratch_free(scratch);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(seeds_read_in_every_spelling),
        cmocka_unit_test(other_seeds_are_refused_not_cut_short),
        cmocka_unit_test(the_hash_is_splitmix64),
        cmocka_unit_test(the_daily_differs_by_day_and_mode),
        cmocka_unit_test(actions_and_modes_read_back_in_any_case),
        cmocka_unit_test(setups_that_do_not_exist_are_refused),
        cmocka_unit_test(tile_sets_agree_with_a_tile_by_tile_reading),
        cmocka_unit_test(distances_go_round_walls),
        cmocka_unit_test(floods_and_distances_agree_on_random_ground),
        cmocka_unit_test(the_scratch_knows_a_key_until_it_forgets),
    };

    return cmocka_run_group_tests(tests, NULL, NULL);
}
