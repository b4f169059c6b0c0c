/* Puzzles, checked by a brute-force search that shares only the step with the one that finds them.
 */
#include <string.h>

#include "analysis/puzzles/puzzle.h"
#include "engine/array.h"
#include "engine/random.h"
#include "engine/survey.h"
#include "support/test.h"

enum {
    OTHER_ROLLS = 6,
    TURNS_MAX = 16,
};

struct brute_force {
    uint32_t turns;
    uint32_t lines; /* that meet the goal in so many turns or fewer */
    uint8_t path[TURNS_MAX];
    uint8_t last_line[TURNS_MAX];
    uint32_t last_length;
};

static bool was_hurt(const struct events *events)
{
    for (uint32_t i = 0; i < events->count; i++)
        if (events->list[i].kind == EVENT_PLAYER_HURT)
            return true;
    return false;
}

/* The one shortcut: nobody in the crypt moves more than a tile a turn. */
static uint32_t turns_at_least(const struct game *game)
{
    return game->setup.mode == MODE_CRYPT
               ? (uint32_t)point_distance(game->crypt.player, game->crypt.gate)
               : 1;
}

static void try_all(struct brute_force *search, const struct game *game, uint32_t played)
{
    const uint32_t passed = game_standing(game).passed;

    for (enum action action = 0; action < ACTION_COUNT; action++) {
        struct game next = *game;
        struct events events;

        events.count = 0;
        if (game_step(&next, action, &events) != REFUSAL_NONE || was_hurt(&events))
            continue;
        search->path[played] = (uint8_t)action;
        if (game_standing(&next).passed > passed) {
            search->lines++;
            search->last_length = played + 1;
            memcpy(search->last_line, search->path, TURNS_MAX);
        } else if (played + 1 + turns_at_least(&next) <= search->turns) {
            try_all(search, &next, played + 1);
        }
    }
}

static void assert_only_line(const struct puzzle *puzzle, const struct game *game)
{
    struct brute_force search = {.turns = puzzle->goal.turns};
    struct text id = TEXT_OF_SIZE(PUZZLE_ID_BYTES);

    puzzle_id_write(&id, puzzle->id);
    try_all(&search, game, 0);
    if (search.lines != 1 || search.last_length != puzzle->goal.turns)
        fail_msg("%s has %u lines, the last of %u turns", id.bytes, search.lines,
                 search.last_length);
    assert_int_equal(puzzle->solution.length, puzzle->goal.turns);
    assert_memory_equal(search.last_line, puzzle->solution.actions, search.last_length);
}

static int32_t distance_to_nearest(const struct game *game, struct point from)
{
    const struct sightings enemies = survey_enemies(game);
    int32_t least = INT32_MAX;

    for (uint32_t i = 0; i < enemies.count; i++)
        if (point_distance(from, enemies.list[i].at) < least)
            least = point_distance(from, enemies.list[i].at);
    return least;
}

static int32_t distance_to_goal(const struct game *game, struct point from)
{
    struct distance_map map;

    if (game->setup.mode != MODE_CRYPT)
        return distance_to_nearest(game, from);

    const struct tile_set open = crypt_ever_open(&game->crypt);

    distance_map_fill(&map, &open, game->crypt.gate);
    return distance_at(&map, from);
}

static bool heads_straight(const struct puzzle *puzzle)
{
    struct game game = puzzle->game;

    for (uint32_t i = 0; i < puzzle->solution.length; i++) {
        const enum action action = puzzle->solution.actions[i];
        const struct point player = game_standing(&game).player;

        if (!action_is_step(action) ||
            distance_to_goal(&game, point_step(player, action_direction(action))) >=
                distance_to_goal(&game, player))
            return false;
        game_step(&game, action, NULL);
    }
    return true;
}

struct sample {
    struct scratch *scratch;
    uint32_t count;
};

static void check(void *context, const struct puzzle *puzzle)
{
    struct sample *sample = context;
    const struct puzzle_id id = puzzle->id;
    struct scratch *scratch = scratch_new(SCRATCH_DEFAULT_SLOTS);
    struct puzzle loaded;
    struct game game;

    assert_true(game_start(&game, &(struct setup){id.mode, id.rules, id.seed, 0, 0}, scratch));
    for (uint32_t i = 0; i < id.moves; i++)
        assert_int_equal(game_play(&game, puzzle->setup[i], scratch, NULL), REFUSAL_NONE);
    assert_true(game_hash(&game) == game_hash(&puzzle->game));
    assert_only_line(puzzle, &game);
    assert_false(heads_straight(puzzle));
    for (uint32_t roll = 1; roll <= (id.mode == MODE_CRYPT ? OTHER_ROLLS : 1); roll++) {
        if (id.mode == MODE_CRYPT)
            game.crypt.wander_key = hash_add(id.seed, roll);
        else
            game.tower.layout.seed ^= roll;
        assert_only_line(puzzle, &game);
    }

    assert_true(puzzle_load(id, scratch, &loaded));
    assert_true(game_hash(&loaded.game) == game_hash(&puzzle->game));
    assert_int_equal(loaded.goal.turns, puzzle->goal.turns);
    assert_int_equal(loaded.difficulty, puzzle->difficulty);
    assert_in_range(puzzle->difficulty, 1, DIFFICULTY_MOST);
    assert_non_null(puzzle->themes[0]);
    scratch_free(scratch);
    sample->count++;
}

static void brute_force_agrees_under_every_ruleset(void **state)
{
    const uint32_t wanted = sample_size(6, 500);
    struct sample sample = {scratch_new(SCRATCH_DEFAULT_SLOTS), 0};

    (void)state;
    for (enum mode mode = 0; mode < MODE_COUNT; mode++) {
        for (uint32_t rules = 1; rules <= mode_latest_rules(mode); rules++) {
            sample.count = 0;
            for (uint32_t seed = 0; sample.count < wanted; seed++) {
                assert_true(seed < 20 * wanted);
                puzzles_of_seed(mode, rules, 0xA00000 + seed, sample.scratch, check, &sample);
            }
        }
    }
    scratch_free(sample.scratch);
}

/* Players keep and share ids. Add to this list with each release, and never change a row. */
static void an_id_names_the_same_position_for_ever(void **state)
{
    static const struct {
        const char *id;
        uint64_t hash;
        uint32_t turns;
    } known[] = {
        {"C1-000000-127", UINT64_C(0xa2871aa1195f26ff), 9},
        {"C1-000004-59", UINT64_C(0x45155bf1c01c2fdf), 12},
        {"C1-000007-126", UINT64_C(0xfd4019baf017bc9d), 5},
        {"C1-000013-172", UINT64_C(0x48d4f7dbae2c2a41), 8},
        {"T1-000000-15", UINT64_C(0x7b59f8190ac271a4), 4},
        {"T1-000000-214", UINT64_C(0x11eeb4da9ac5bee8), 5},
        {"T1-00000B-175", UINT64_C(0xd7e8bffec2ecb9a7), 5},
        {"T1-00001E-178", UINT64_C(0x49bb7a469805d500), 4},
        {"C2-000005-88", UINT64_C(0x55355a75b18f8612), 9},
        {"C2-000006-61", UINT64_C(0xb9598ea881ef3e29), 9},
        {"C2-000009-182", UINT64_C(0x00f26595e92d8364), 6},
        {"C2-00001A-160", UINT64_C(0xd02d154338c99798), 12},
        {"T2-000000-25", UINT64_C(0x00fc4876915da8eb), 5},
        {"T2-000000-84", UINT64_C(0x966d133d21836ce6), 5},
        {"T2-000004-190", UINT64_C(0x96405f58b1094b3a), 4},
        {"T2-000005-175", UINT64_C(0x822511077357735c), 3},
    };
    struct scratch *scratch = scratch_new(SCRATCH_DEFAULT_SLOTS);

    (void)state;
    for (size_t i = 0; i < COUNT_OF(known); i++) {
        struct puzzle_id id;
        struct puzzle puzzle;

        assert_true(puzzle_id_parse(known[i].id, &id));
        assert_true(puzzle_load(id, scratch, &puzzle));
        assert_int_equal(game_hash(&puzzle.game), known[i].hash);
        assert_int_equal(puzzle.goal.turns, known[i].turns);
    }
    scratch_free(scratch);
}

static void an_id_is_read_as_people_paste_it(void **state)
{
    static const char *const good[] = {"T1-00BEEF-41", "t1-beef-41", " \"T1-00beef-041\".\r\n",
                                       "(T1-00BEEF-41)"};
    static const char *const bad[] = {"",
                                      "T",
                                      "T1-00BEEF",
                                      "X1-00BEEF-41",
                                      "T0-00BEEF-41",
                                      "T1-100BEEF-41",
                                      "T1-00BEEF-1000",
                                      "T1-00BEEF--1",
                                      "T1-00BEEF-41 2"};
    struct puzzle_id id;

    (void)state;
    for (size_t i = 0; i < COUNT_OF(good); i++) {
        struct text text = TEXT_OF_SIZE(PUZZLE_ID_BYTES);

        assert_true(puzzle_id_parse(good[i], &id));
        puzzle_id_write(&text, id);
        assert_string_equal(text.bytes, good[0]);
    }
    for (size_t i = 0; i < COUNT_OF(bad); i++)
        assert_false(puzzle_id_parse(bad[i], &id));
}

static void a_position_that_is_no_puzzle_is_refused(void **state)
{
    static const struct puzzle_id ids[] = {
        {MODE_CRYPT, 1, 0x2BE569, 0},
        {MODE_CRYPT, 200, 0, 127},
        {MODE_TOWER, 1, 0, 0},
        {MODE_TOWER, 1, 0, TOUR_MOVES_MAX},
    };
    struct scratch *scratch = scratch_new(SCRATCH_DEFAULT_SLOTS);
    struct puzzle puzzle;

    (void)state;
    for (size_t i = 0; i < COUNT_OF(ids); i++)
        assert_false(puzzle_load(ids[i], scratch, &puzzle));
    scratch_free(scratch);
}

static void most_orders_get_their_difficulty(void **state)
{
    const uint32_t orders = sample_size(5, 100);
    struct scratch *scratch = scratch_new(SCRATCH_DEFAULT_SLOTS);

    (void)state;
    for (enum mode mode = 0; mode < MODE_COUNT; mode++) {
        uint32_t exact = 0;

        for (uint32_t i = 0; i < orders; i++) {
            const struct puzzle_order order = {mode, 1, i % DIFFICULTY_MOST + 1, i};
            struct puzzle puzzle;

            assert_true(puzzle_serve(order, scratch, &puzzle));
            assert_int_equal(puzzle.id.mode, mode);
            exact += puzzle.difficulty == order.difficulty;
        }
        assert_true(2 * exact > orders);
    }
    scratch_free(scratch);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(brute_force_agrees_under_every_ruleset),
        cmocka_unit_test(an_id_names_the_same_position_for_ever),
        cmocka_unit_test(an_id_is_read_as_people_paste_it),
        cmocka_unit_test(a_position_that_is_no_puzzle_is_refused),
        cmocka_unit_test(most_orders_get_their_difficulty),
    };

    return cmocka_run_group_tests(tests, NULL, NULL);
}
