/* A ruleset with more kinds of wraith and terrain, made with no change to the engine. */
#include "engine/array.h"
#include "engine/crypt/deal.h"
#include "engine/crypt/terrain.h"
#include "engine/crypt/wraith.h"
#include "engine/survey.h"
#include "support/crypt_scene.h"
#include "support/plain_search.h"
#include "support/test.h"

static struct scratch *scratch;
static struct crypt_line line;

/* Sleeps until the player has spent `state` turns within 2 tiles of it. */
static void doze(struct crypt *crypt, struct wraith *wraith, const struct crypt_turn *turn)
{
    if (wraith->state == 0)
        wraith_hunt(crypt, wraith, turn);
    else if (point_distance(wraith->at, crypt->player) <= 2)
        wraith->state--;
}

static void fall_asleep(struct wraith *wraith, struct stream *stream)
{
    wraith->state = (uint8_t)stream_between(stream, 1, 3);
}

/* Leaves a common wraith on the tile behind it. */
static void split(struct crypt *crypt, struct wraith *wraith, const struct crypt_turn *turn)
{
    const enum direction way = action_direction(turn->action);
    const struct point behind = point_step(point_step(crypt->player, way), way);

    if (!tile_set_has(&crypt->vacant, behind))
        return;
    *wraith = (struct wraith){.at = behind};
    tile_set_remove(&crypt->vacant, behind);
}

/* Rubble blocks the way until it has been struck twice. */
static void pile_up(struct crypt *crypt, struct terrain_tile *tile)
{
    tile->state = 2;
    terrain_set_open(crypt, tile->at, false);
}

static bool dig(struct crypt *crypt, struct terrain_tile *tile, const struct crypt_turn *turn)
{
    (void)turn;
    terrain_set_open(crypt, tile->at, --tile->state == 0);
    return true;
}

/* A trapdoor closes for good once the player has stepped off it. */
static void shut_behind(struct crypt *crypt, struct terrain_tile *tile,
                        const struct crypt_turn *turn)
{
    if (point_equal(turn->from, tile->at) && !point_equal(crypt->player, tile->at)) {
        tile->state = 1;
        terrain_set_open(crypt, tile->at, false);
    }
}

/* A real kind has a subject of its own. Any but the common wraith's will do here. */
static const struct wraith_class sleeper = {"sleeper", SUBJECT_URN, .prepare = fall_asleep,
                                            .act = doze};
static const struct wraith_class splitter = {"splitter", SUBJECT_WRAITH, .defeated = split};
static const struct terrain_class rubble = {"rubble", '%', .prepare = pile_up, .bump = dig};
static const struct terrain_class trapdoor = {"trapdoor", '_', .act = shut_behind};

enum {
    COMMON = WRAITH_COMMON,
    SLEEPER,
    SPLITTER
};

static const struct wraith_entry wraiths[] = {
    [COMMON] = {.class = &common_wraith},
    [SLEEPER] = {&sleeper, .first_floor = 3, .count = 4},
    [SPLITTER] = {&splitter, .first_floor = 4, .count = 2},
};
static const struct terrain_entry terrains[] = {{&rubble, 3, 12}, {&trapdoor, 3, 12}};
static struct crypt_rules varied;

static struct game scene(const char *picture, uint8_t kind, uint8_t state)
{
    struct game game = crypt_scene(picture);

    game.crypt.rules = &varied;
    game.crypt.wraiths[0].kind = kind;
    game.crypt.wraiths[0].state = state;
    return game;
}

static void add_terrain(struct crypt *crypt, const struct terrain_class *class, struct point at)
{
    struct terrain_tile *const tile = &crypt->terrain_tiles[crypt->terrain_count++];

    crypt->terrain = class;
    tile->at = at;
    if (class->prepare != NULL)
        class->prepare(crypt, tile);
}

static struct game dealt(const struct crypt_rules *rules, uint32_t seed, uint32_t floor)
{
    struct game game = {.setup = {.mode = MODE_CRYPT, .seed = seed}};

    crypt_begin(&game.crypt, rules, seed);
    crypt_deal(&game.crypt, floor, scratch, &line);
    return game;
}

static void a_kind_acts_and_kills_under_its_own_name(void **state)
{
    struct game game = scene("..@.W\n", SLEEPER, 1);

    (void)state;
    game.crypt.hp = 1;
    assert_string_equal(survey_enemies(&game).list[0].kind, "sleeper");
    game_step(&game, ACTION_LEFT, NULL);
    game_step(&game, ACTION_RIGHT, NULL);
    assert_crypt_looks_like(&game, "..@.W\n");
    game_step(&game, ACTION_RIGHT, NULL);
    assert_int_equal(game_standing(&game).status, STATUS_DEAD);
    assert_int_equal(game_standing(&game).killer, sleeper.subject);
}

static void a_strike_counts_though_it_leaves_as_many_wraiths(void **state)
{
    struct game game = scene(">@W.\n", SPLITTER, 0);

    (void)state;
    game_step(&game, ACTION_RIGHT, NULL);
    assert_crypt_looks_like(&game, ">@W.\n");
    assert_string_equal(survey_enemies(&game).list[0].kind, "wraith");
    game_step(&game, ACTION_LEFT, NULL);
    assert_int_equal(game.crypt.feats[FEAT_UNHURT], 1);
    assert_int_equal(game.crypt.feats[FEAT_NO_STRIKE], 0);
}

static void the_search_goes_through_terrain_that_can_be_opened(void **state)
{
    struct game game = scene("@.>\n", COMMON, 0);

    (void)state;
    add_terrain(&game.crypt, &rubble, point_at(2, 1));
    assert_int_equal(survey_terrain(&game, point_at(2, 1)), '%');
    assert_int_equal(game_step(&game, ACTION_UP, NULL), REFUSAL_WALL);
    assert_true(crypt_prove(&game.crypt, scratch, &line));
    assert_int_equal(line.length, 4);
}

static void terrain_acts_before_the_wraiths(void **state)
{
    struct game game = scene("W@.>\n", COMMON, 0);

    (void)state;
    add_terrain(&game.crypt, &trapdoor, game.crypt.player);
    game_step(&game, ACTION_RIGHT, NULL);
    assert_crypt_looks_like(&game, "W#@>\n");
    assert_int_equal(game_step(&game, ACTION_LEFT, NULL), REFUSAL_WALL);
}

static void the_hash_covers_kinds_states_and_terrain(void **state)
{
    struct game games[] = {scene("@..W\n", COMMON, 0), scene("@..W\n", SLEEPER, 0),
                           scene("@..W\n", SLEEPER, 1), scene("@..W\n", COMMON, 0),
                           scene("@..W\n", COMMON, 0)};

    (void)state;
    add_terrain(&games[3].crypt, &rubble, point_at(2, 1));
    add_terrain(&games[4].crypt, &rubble, point_at(2, 1));
    games[4].crypt.terrain_tiles[0].state--;
    for (size_t i = 0; i < COUNT_OF(games); i++) {
        for (size_t j = 0; j < i; j++)
            assert_true(game_hash(&games[i]) != game_hash(&games[j]));
    }
}

static void floors_are_those_of_rules_1_until_a_kind_is_due(void **state)
{
    (void)state;
    for (uint32_t seed = 0; seed < sample_size(20, 1000); seed++) {
        for (uint32_t floor = 1; floor <= 4; floor++) {
            const struct game old = dealt(crypt_rules_numbered(1), seed, floor);
            const struct game new = dealt(&varied, seed, floor);

            assert_int_equal(game_hash(&old) == game_hash(&new), floor < 3);
            assert_int_equal(new.crypt.terrain_count, floor < 3 ? 0 : 12);
            assert_int_equal(new.crypt.wraiths[3].kind, floor < 3 ? COMMON : SLEEPER);
            assert_int_equal(new.crypt.wraiths[3].state > 0, floor >= 3);
            assert_int_equal(new.crypt.wraiths[4].kind, floor < 4 ? COMMON : SPLITTER);
        }
    }
}

/* In a small room, lines often meet in the same places with different states. */
static struct crypt small_room(uint32_t seed)
{
    struct stream dice = stream_for(seed, PURPOSE_BOT, 0);
    struct game game = scene("@....\n.#.#.\n...W.\n.W.#W\n....>\n", COMMON, 0);
    struct crypt *const crypt = &game.crypt;
    struct tile_set unused = tile_set_far_from(&crypt->vacant, crypt->player, 1);

    for (uint32_t id = 0; id < crypt->wraith_count; id++) {
        crypt->wraiths[id].kind = (uint8_t)stream_below(&dice, COUNT_OF(wraiths));
        if (crypt->wraiths[id].kind == SLEEPER)
            fall_asleep(&crypt->wraiths[id], &dice);
    }
    tile_set_remove(&unused, crypt->gate);
    for (uint32_t tiles = stream_below(&dice, 5); tiles > 0; tiles--) {
        const struct point at = stream_tile(&dice, &unused);

        add_terrain(crypt, terrains[seed % 2].class, at);
        tile_set_remove(&unused, at);
    }
    return *crypt;
}

static void the_solver_agrees_with_plain_search(void **state)
{
    const struct crypt_goal goal = {.spare_turns = 6};
    const uint32_t rooms = sample_size(1000, 20000);
    uint32_t fair = 0;

    (void)state;
    for (uint32_t seed = 0; seed < rooms; seed++) {
        const struct crypt room = small_room(seed);

        fair += crypt_search(&room, goal, scratch, &line) == CRYPT_FOUND;
        assert_int_equal(line.length, fewest_turns(&room, 8U + goal.spare_turns));
    }
    assert_in_range(fair, 1, rooms - 1);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_kind_acts_and_kills_under_its_own_name),
        cmocka_unit_test(a_strike_counts_though_it_leaves_as_many_wraiths),
        cmocka_unit_test(the_search_goes_through_terrain_that_can_be_opened),
        cmocka_unit_test(terrain_acts_before_the_wraiths),
        cmocka_unit_test(the_hash_covers_kinds_states_and_terrain),
        cmocka_unit_test(floors_are_those_of_rules_1_until_a_kind_is_due),
        cmocka_unit_test(the_solver_agrees_with_plain_search),
    };

    varied = *crypt_rules_numbered(1);
    varied.wraiths = wraiths;
    varied.wraith_kinds = COUNT_OF(wraiths);
    varied.terrains = terrains;
    varied.terrain_kinds = COUNT_OF(terrains);
    scratch = scratch_new(SCRATCH_DEFAULT_SLOTS);
    return cmocka_run_group_tests(tests, NULL, NULL);
}
