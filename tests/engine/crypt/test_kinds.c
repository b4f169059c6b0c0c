/* What rules 2 add to a turn: the wait, shrines, and each kind of wraith and terrain. */
#include <string.h>

#include "engine/array.h"
#include "engine/crypt/search.h"
#include "engine/crypt/terrains/terrains.h"
#include "engine/crypt/wraiths/wraiths.h"
#include "engine/survey.h"
#include "support/crypt_scene.h"
#include "support/plain_search.h"
#include "support/test.h"

static struct scratch *scratch;
static struct crypt_line line;

/* Plays u, d, l and r, and . for a wait, which is paid for. */
static void play(struct game *game, const char *moves)
{
    for (; *moves != '\0'; moves++) {
        const char *const ways = "udlr";

        if (*moves == '.')
            game->crypt.gold += crypt_wait_price(&game->crypt);
        assert_int_equal(
            game_step(game,
                      *moves == '.' ? ACTION_WAIT : (enum action)(strchr(ways, *moves) - ways),
                      NULL),
            REFUSAL_NONE);
    }
}

static struct game after(const char *picture, const char *moves)
{
    struct game game = deep_crypt_scene(picture);

    play(&game, moves);
    return game;
}

static void assert_becomes(const char *picture, const char *moves, const char *expected,
                           uint32_t claws)
{
    const struct game game = after(picture, moves);

    assert_crypt_looks_like(&game, expected);
    assert_int_equal(game.crypt.floor_claws, claws);
}

static void each_wait_costs_three_gold_more_than_the_last(void **state)
{
    struct game game = deep_crypt_scene("@...W\n");

    (void)state;
    game.crypt.gold = 17;
    assert_int_equal(game_step(&game, ACTION_WAIT, NULL), REFUSAL_NONE);
    assert_int_equal(game.crypt.gold, 14);
    assert_int_equal(game_step(&game, ACTION_WAIT, NULL), REFUSAL_NONE);
    assert_int_equal(game.crypt.gold, 8);
    assert_crypt_looks_like(&game, "@.W..\n");

    const uint64_t before = game_hash(&game);

    assert_int_equal(game_step(&game, ACTION_WAIT, NULL), REFUSAL_TOO_DEAR);
    assert_int_equal(game_hash(&game), before);
    game.crypt.gold = 9;
    assert_int_equal(game_step(&game, ACTION_WAIT, NULL), REFUSAL_NONE);
    assert_int_equal(game.crypt.turn, 3);
}

static void no_wait_is_sold_above_floor_three_or_under_rules_one(void **state)
{
    struct game shallow = deep_crypt_scene("@.\n");
    struct game old = crypt_scene("@.\n");

    (void)state;
    shallow.crypt.floor = 2;
    old.crypt.floor = 3;
    shallow.crypt.gold = old.crypt.gold = 99;
    assert_int_equal(game_step(&shallow, ACTION_WAIT, NULL), REFUSAL_TOO_SHALLOW);
    assert_int_equal(game_step(&old, ACTION_WAIT, NULL), REFUSAL_NOT_IN_MODE);
    shallow.crypt.floor = 3;
    assert_int_equal(game_step(&shallow, ACTION_SLAM, NULL), REFUSAL_NOT_IN_MODE);
}

static void a_shrine_heals_once_and_only_the_hurt_who_can_pay(void **state)
{
    struct game game = deep_crypt_scene("@&\n");

    (void)state;
    game.crypt.gold = 20;
    play(&game, "rl");
    assert_int_equal(game.crypt.gold, 20);
    game.crypt.hp = 1;
    game.crypt.gold = 8;
    play(&game, "rl");
    assert_crypt_looks_like(&game, "@&\n");
    game.crypt.gold = 18;
    play(&game, "rlrl");
    assert_crypt_looks_like(&game, "@.\n");
    assert_int_equal(game.crypt.hp, 2);
    assert_int_equal(game.crypt.gold, 9);
}

static void a_laggard_moves_and_claws_on_every_second_turn(void **state)
{
    (void)state;
    assert_becomes("@...L\n", "..", "@..L.\n", 0);
    assert_becomes("@...L\n", "...", "@.L..\n", 0);
    assert_becomes("@..L\n", ".r", ".@L.\n", 0);
    assert_becomes("@L\n", "...", "@L\n", 2);
}

static void a_gazer_claws_three_tiles_and_turns_clockwise(void **state)
{
    (void)state;
    assert_becomes("G..@\n", ".", "G..@\n", 0);
    assert_becomes("G..@\n", "..", "G..@\n", 1);
    assert_becomes("G...@\n", "....", "G...@\n", 0);
    assert_becomes("G\n@\n", "..", "G\n@\n", 0);
    assert_becomes("G\n@\n", "...", "G\n@\n", 1);
    assert_becomes("@G\n", "...r", "@.\n", 0);
    assert_becomes("G.\n.@\n", "....", "G.\n.@\n", 0);
}

static void only_a_wall_stops_a_gaze(void **state)
{
    (void)state;
    assert_becomes("G#.@\n", "..", "G#.@\n", 0);
    assert_becomes("G%.@\n", "..", "G%.@\n", 1);
    assert_becomes("GM.@\n", "..", "GM.@\n", 1);
}

static void a_mimic_steps_the_opposite_way(void **state)
{
    (void)state;
    assert_becomes("@....M\n", "rr", "..@M..\n", 0);
    assert_becomes("....M\n@....\n.....\n", "u", "@....\n....M\n.....\n", 0);
    assert_becomes(".@..M\n", "l", "@...M\n", 0);
    assert_becomes("@..M\n", ".", "@..M\n", 0);
    assert_becomes("@.M.\n", "r", ".@M.\n", 1);
}

static void a_leaper_takes_two_steps_until_it_is_close(void **state)
{
    (void)state;
    assert_becomes("@....P\n", ".", "@..P..\n", 0);
    assert_becomes("@..P\n", ".", "@P..\n", 0);
    assert_becomes("@.P\n", ".", "@P.\n", 0);
    assert_becomes("@..\n...\n..P\n", ".", "@..\n.P.\n...\n", 0);
}

static void a_brood_leaves_a_wraith_unless_it_is_backed(void **state)
{
    const struct game hatched = after(">@B.\n", "rl");

    (void)state;
    assert_becomes("@B.\n", "r", "@.W\n", 0);
    assert_becomes("@B.\n", "r.", "@W.\n", 0);
    assert_becomes("@B#\n", "r", "@.#\n", 0);
    assert_becomes("@B%\n", "r", "@.%\n", 0);
    assert_becomes("@BG\n", "r", "@.G\n", 0);
    assert_int_equal(hatched.crypt.feats[FEAT_NO_STRIKE], 0);
}

static void a_thief_gathers_gold_then_hunts_and_pays_when_struck(void **state)
{
    struct game game = after(">@.$T.$\n", ".");

    (void)state;
    assert_crypt_looks_like(&game, ">@.T..$\n");
    play(&game, "....");
    assert_crypt_looks_like(&game, ">@....T\n");
    play(&game, "....");
    assert_crypt_looks_like(&game, ">@T....\n");

    struct game let_go = game;

    play(&let_go, "l");
    assert_int_equal(let_go.crypt.feats[FEAT_ALL_GOLD], 0);
    play(&game, "rl");
    assert_int_equal(game.crypt.gold, 9);
    assert_int_equal(game.crypt.feats[FEAT_ALL_GOLD], 1);
}

static void a_thief_takes_the_first_of_equal_piles_and_gives_up_at_a_wall(void **state)
{
    (void)state;
    assert_becomes("@..$.T.$\n", ".", "@..$T..$\n", 0);
    assert_becomes("@...T#$\n", "...", "@.T..#$\n", 0);
}

static void bones_block_a_wraith_and_take_a_turn_to_break(void **state)
{
    (void)state;
    assert_becomes("@.%W\n", "..", "@.%W\n", 0);
    assert_becomes("%@.W\n", "l", ".@W.\n", 0);
    assert_becomes("%@\n", "ll", "@.\n", 0);
}

static void cracked_floor_falls_in_behind_the_player_alone(void **state)
{
    struct game game = after("W.@:..\n", "rr");

    (void)state;
    assert_crypt_looks_like(&game, "..W~@.\n");
    assert_int_equal(game_step(&game, ACTION_LEFT, NULL), REFUSAL_GAP);
    assert_int_equal(survey_terrain(&game, point_at(4, 1)), '~');
    assert_becomes("@..:W\n", "..", "@.W:.\n", 0);
    game = after("@:\n", "r.");
    assert_true(tile_set_has(&game.crypt.open, game.crypt.player));
}

static void stones_shift_every_third_turn_but_not_under_anyone(void **state)
{
    struct game game = deep_crypt_scene("=@._\n");

    (void)state;
    assert_int_equal(game_step(&game, ACTION_LEFT, NULL), REFUSAL_STONE);
    assert_becomes("=@._\n", "..", "=@._\n", 0);
    assert_becomes("=@._\n", "...", "_@.=\n", 0);
    assert_becomes("=@._\n", "......", "=@._\n", 0);
    assert_becomes("@.._W\n", ".", "@..W.\n", 0);
    assert_becomes("@.._.W\n", "...", "@.W_..\n", 0);
    assert_becomes("@.._.W\n", "....", "@W.=..\n", 0);
    game = after("@_.\n", "r..");
    assert_true(tile_set_has(&game.crypt.open, game.crypt.player));
    play(&game, "r");
    assert_crypt_looks_like(&game, ".=@\n");
}

static void a_stone_shifts_when_its_number_runs_out(void **state)
{
    static const char *const openings[] = {"", "r", "r.l", "r..l", "r...l", "r....l"};

    (void)state;
    for (size_t i = 0; i < COUNT_OF(openings); i++) {
        struct game game = after("@_\n", openings[i]);
        const struct terrain_tile *const stone = &game.crypt.terrain_tiles[0];
        const bool closed = terrain_is_closed(stone);

        for (uint32_t left = stone_turns_left(stone); left > 0; left--) {
            assert_int_equal(terrain_is_closed(stone), closed);
            play(&game, game.crypt.player.x == 2 ? "l" : ".");
        }
        assert_int_equal(terrain_is_closed(stone), !closed);
    }
}

/* In a corridor, walks at the wraith until one of them has struck. */
static void parity_tells_who_strikes_first(void **state)
{
    (void)state;
    for (const char *letter = "WLLMPB"; *letter != '\0'; letter++) {
        for (size_t distance = 1; distance <= 9; distance++) {
            char picture[] = "@..........\n";

            picture[distance] = *letter;

            struct game game = deep_crypt_scene(picture);

            game.crypt.wraiths[0].state = letter[0] == 'L' && letter[1] == 'L';

            const enum parity parity = wraith_parity(&game.crypt, &game.crypt.wraiths[0]);

            while (!game.crypt.has_struck && game.crypt.floor_claws == 0)
                play(&game, "r");
            assert_int_equal(parity, game.crypt.has_struck ? PARITY_YOURS : PARITY_ITS);
        }
    }
}

static void a_kind_is_a_variant_and_kills_under_its_own_name(void **state)
{
    struct game game = deep_crypt_scene("@.P#W\n");

    (void)state;
    assert_string_equal(survey_enemies(&game).list[0].kind, "wraith");
    assert_string_equal(survey_enemies(&game).list[0].variant, "leaper");
    assert_null(survey_enemies(&game).list[1].variant);
    game.crypt.hp = 1;
    play(&game, "r");
    assert_int_equal(game_standing(&game).killer, SUBJECT_LEAPER);
}

static void the_hash_covers_all_that_rules_two_add(void **state)
{
    struct game games[] = {deep_crypt_scene("@..W\n"), deep_crypt_scene("@..L\n"),
                           deep_crypt_scene("@..L\n"), deep_crypt_scene("@_.W\n"),
                           deep_crypt_scene("@_.W\n"), deep_crypt_scene("@..W\n"),
                           deep_crypt_scene("@..W\n")};

    (void)state;
    games[2].crypt.wraiths[0].state = 1;
    games[4].crypt.terrain_tiles[0].state = 1;
    games[5].crypt.waits = 1;
    games[6].crypt.items[CRYPT_ITEMS_MAX - 1] = (struct crypt_item){{2, 1}, CRYPT_ITEM_SHRINE};
    for (size_t i = 0; i < COUNT_OF(games); i++) {
        for (size_t j = 0; j < i; j++)
            assert_true(game_hash(&games[i]) != game_hash(&games[j]));
    }
}

/* In a small room, lines often meet in the same places with different states. */
static struct crypt small_room(uint32_t seed)
{
    struct stream dice = stream_for(seed, PURPOSE_BOT, 0);
    char picture[] = "@....\n.....\n.....\n.....\n....>\n";
    const char *const sets[] = {"##$$%%%", "##$$:::", "##$$__=", "##$$$$$"};
    const char *const things = sets[seed % COUNT_OF(sets)];

    for (size_t i = 0; i < strlen(things) + 3; i++) {
        char *const tile = &picture[stream_below(&dice, sizeof picture - 1)];

        if (*tile == '.' && i < strlen(things))
            *tile = things[i];
        else if (*tile == '.')
            *tile = "WLGMTTPB"[stream_below(&dice, 8)];
    }
    return deep_crypt_scene(picture).crypt;
}

static void the_solver_agrees_with_plain_search_in_small_rooms(void **state)
{
    const struct crypt_goal goal = {.spare_turns = 4};
    const uint32_t rooms = sample_size(1500, 20000);
    uint32_t fair = 0;

    (void)state;
    for (uint32_t seed = 0; seed < rooms; seed++) {
        const struct crypt room = small_room(seed);
        const struct tile_set ever_open = crypt_ever_open(&room);
        struct distance_map map;

        distance_map_fill(&map, &ever_open, room.gate);
        if (distance_at(&map, room.player) == UNREACHABLE)
            continue;
        fair += crypt_search(&room, goal, scratch, &line) == CRYPT_FOUND;
        assert_int_equal(line.length,
                         fewest_turns(&room, distance_at(&map, room.player) + goal.spare_turns));
    }
    assert_in_range(fair, rooms / 2, rooms - 1);
}

/* In each, two lines meet with everyone in the same place, but different terrain or gold left. */
static void the_solver_tells_apart_what_a_line_has_used_up(void **state)
{
    static const char *const rooms[] = {
        "@...W\n.:.#.\n.:.#.\n...:>\n",
        "@.%#.\n...%.\n..%..\n.%.#>\n",
        "@....\n#$..$\n...T#\n..$.>\n",
    };

    (void)state;
    for (size_t i = 0; i < COUNT_OF(rooms); i++) {
        const struct game game = deep_crypt_scene(rooms[i]);

        assert_true(crypt_prove(&game.crypt, scratch, &line));
        assert_int_equal(line.length, fewest_turns(&game.crypt, line.length));
    }
}

static void the_search_buys_a_wait_only_if_allowed_and_able(void **state)
{
    struct game game = deep_crypt_scene("@.W>\n");
    const struct crypt_goal goal = {.spare_turns = 8, .waits = 1};

    (void)state;
    assert_int_equal(crypt_search(&game.crypt, goal, scratch, &line), CRYPT_NO_WAY);
    game.crypt.gold = 3;
    assert_false(crypt_prove(&game.crypt, scratch, &line));
    assert_int_equal(crypt_search(&game.crypt, goal, scratch, &line), CRYPT_FOUND);
    assert_int_equal(line.actions[0], ACTION_WAIT);
    assert_int_equal(line.length, 5);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_wait_costs_three_gold_more_than_the_last),
        cmocka_unit_test(no_wait_is_sold_above_floor_three_or_under_rules_one),
        cmocka_unit_test(a_shrine_heals_once_and_only_the_hurt_who_can_pay),
        cmocka_unit_test(a_laggard_moves_and_claws_on_every_second_turn),
        cmocka_unit_test(a_gazer_claws_three_tiles_and_turns_clockwise),
        cmocka_unit_test(only_a_wall_stops_a_gaze),
        cmocka_unit_test(a_mimic_steps_the_opposite_way),
        cmocka_unit_test(a_leaper_takes_two_steps_until_it_is_close),
        cmocka_unit_test(a_brood_leaves_a_wraith_unless_it_is_backed),
        cmocka_unit_test(a_thief_gathers_gold_then_hunts_and_pays_when_struck),
        cmocka_unit_test(a_thief_takes_the_first_of_equal_piles_and_gives_up_at_a_wall),
        cmocka_unit_test(bones_block_a_wraith_and_take_a_turn_to_break),
        cmocka_unit_test(cracked_floor_falls_in_behind_the_player_alone),
        cmocka_unit_test(stones_shift_every_third_turn_but_not_under_anyone),
        cmocka_unit_test(a_stone_shifts_when_its_number_runs_out),
        cmocka_unit_test(parity_tells_who_strikes_first),
        cmocka_unit_test(a_kind_is_a_variant_and_kills_under_its_own_name),
        cmocka_unit_test(the_hash_covers_all_that_rules_two_add),
        cmocka_unit_test(the_solver_agrees_with_plain_search_in_small_rooms),
        cmocka_unit_test(the_solver_tells_apart_what_a_line_has_used_up),
        cmocka_unit_test(the_search_buys_a_wait_only_if_allowed_and_able),
    };

    scratch = scratch_new(SCRATCH_DEFAULT_SLOTS);
    return cmocka_run_group_tests(tests, NULL, NULL);
}
