/* Hints, traps, travel and the bots, in the tower. */
#include <string.h>

#include "bots/bot.h"
#include "bots/hint.h"
#include "bots/travel.h"
#include "engine/tower/arena.h"
#include "support/test.h"

enum {
    STALL_TURNS = 150,
};

static struct scratch *scratch;

static struct game game_of(struct tower tower)
{
    return (struct game){.setup = {.mode = MODE_TOWER, .rules = 1}, .tower = tower};
}

static struct game tower_of(uint32_t seed)
{
    const struct setup setup = {.mode = MODE_TOWER, .rules = 1, .seed = seed};
    struct game game;

    assert_true(game_start(&game, &setup, scratch));
    return game;
}

static void play_legally(struct game *game, enum action action)
{
    assert_int_equal(game_play(game, action, scratch, NULL), REFUSAL_NONE);
}

static enum action choice_of(enum skill skill, struct tower tower)
{
    const struct game game = game_of(tower);
    struct bot bot = bot_new(skill, 0);

    return bot_choose(&bot, &game);
}

static void the_expert_wins_nine_runs_in_ten_and_never_stalls(void **state)
{
    const uint32_t runs = sample_size(10, 200);
    uint32_t wins = 0;

    (void)state;
    for (uint32_t seed = 0; seed < runs; seed++) {
        struct game game = tower_of(seed);
        struct bot bot = bot_new(SKILL_EXPERT, 0);

        while (game.tower.status == STATUS_PLAYING) {
            play_legally(&game, bot_choose(&bot, &game));
            assert_true(game.tower.room_turn < STALL_TURNS);
        }
        wins += game.tower.status == STATUS_WON;
    }
    assert_true(10 * wins >= 9 * runs);
}

static void change_what_is_hidden(struct game *game)
{
    struct tower *tower = &game->tower;

    game->setup.seed = tower->layout.seed ^= 0x5EED;
    tower->deal.attempt += 3;
    for (struct item *item = tower->items; item < tower->items + TOWER_ITEMS_MAX; item++) {
        if (item->kind != ITEM_NONE && !tower_item_shown(tower, item))
            item->gift = (struct gift){.kind = GIFT_RELIC, .which = RELIC_LAST_EMBER};
    }
    for (uint32_t later = tower->boss.phase + 1U; later < BOSS_PHASES; later++) {
        memset(tower->boss.pillars[later], 0, sizeof tower->boss.pillars[later]);
        tower->boss.pillars[later][0] = tower->player;
    }
}

static void what_is_hidden_never_changes_a_choice(void **state)
{
    (void)state;
    for (uint32_t seed = 0; seed < sample_size(SKILL_COUNT, 60); seed++) {
        struct game game = tower_of(seed);
        struct bot bot = bot_new(seed % SKILL_COUNT, 0);

        while (game.tower.status == STATUS_PLAYING && game.tower.room_turn < STALL_TURNS) {
            struct game other = game;
            struct bot twin = bot;
            const enum action action = bot_choose(&bot, &game);

            change_what_is_hidden(&other);
            assert_int_equal(bot_choose(&twin, &other), action);
            play_legally(&game, action);
        }
    }
}

static void even_a_novice_leaves_a_marked_lane(void **state)
{
    struct tower tower = scene("@....b\n"
                               "......\n");

    (void)state;
    play(&tower, ".");
    assert_int_equal(choice_of(SKILL_NOVICE, tower), ACTION_DOWN);
}

static void a_bot_finds_what_a_relic_does_by_trying_it(void **state)
{
    static const char picture[] = "@zzz..\n";
    struct tower with = scene_with_relic(RELIC_WAKE, picture);
    struct tower without = scene(picture);

    (void)state;
    with.traits[TRAIT_DASH_RANGE] = without.traits[TRAIT_DASH_RANGE] = 4;
    for (uint32_t id = 0; id < 3; id++)
        with.enemies[id].hp = without.enemies[id].hp = 1;
    assert_int_equal(choice_of(SKILL_CAREFUL, with), ACTION_DASH_RIGHT);
    assert_int_not_equal(choice_of(SKILL_CAREFUL, without), ACTION_DASH_RIGHT);
}

static void a_bot_slams_an_enemy_into_a_gap(void **state)
{
    struct tower tower = scene(".@Z~\n");

    (void)state;
    assert_int_equal(choice_of(SKILL_CAREFUL, tower), ACTION_CHARGE);
    play(&tower, "c");
    assert_int_equal(choice_of(SKILL_CAREFUL, tower), ACTION_SLAM);
}

/* The door is to the left, and the chest to the right. */
static struct tower cleared_room(void)
{
    struct tower tower = scene("D@z.$\n");

    while (tower_fighting(&tower))
        play(&tower, "r");
    tower.gold = 0;
    return tower;
}

static void a_bot_opens_the_chest_before_the_door(void **state)
{
    struct game game = game_of(cleared_room());
    struct bot bot = bot_new(SKILL_NOVICE, 0);

    (void)state;
    while (game.tower.status == STATUS_PLAYING && game.tower.turn < 20)
        game_step(&game, bot_choose(&bot, &game), NULL);
    assert_int_equal(game.tower.status, STATUS_LEAVING);
    assert_int_equal(game.tower.gold, 10);
}

static void a_bot_buys_healing_only_when_hurt(void **state)
{
    struct tower tower = cleared_room();

    (void)state;
    tower.gold = 50;
    for (struct item *item = tower.items; item < tower.items + TOWER_ITEMS_MAX; item++) {
        if (item->kind == ITEM_CHEST)
            *item = (struct item){item->at, ITEM_GOOD, .price = 5, .gift = {GIFT_HEAL, .heal = 2}};
    }
    assert_int_equal(choice_of(SKILL_REGULAR, tower), ACTION_LEFT);
    tower.hp = 1;
    assert_int_equal(choice_of(SKILL_REGULAR, tower), ACTION_RIGHT);
}

static void hints_alone_win_a_run(void **state)
{
    const uint32_t runs = sample_size(2, 40);
    uint32_t wins = 0;

    (void)state;
    for (uint32_t seed = 0; seed < runs; seed++) {
        struct game game = tower_of(seed);

        while (game.tower.status == STATUS_PLAYING && game.tower.room_turn < 2 * STALL_TURNS) {
            const struct hint hint = hint_find(&game, scratch);

            assert_int_equal(hint.outlook == HINT_ONWARD, !tower_fighting(&game.tower));
            if (hint.outlook != HINT_LEAST_HARM)
                assert_int_equal(game_try(&game, hint.action).damage, 0);
            play_legally(&game, hint.action);
        }
        wins += game.tower.status == STATUS_WON;
    }
    assert_true(10 * wins >= 9 * runs);
}

static void a_hint_admits_when_no_move_is_safe(void **state)
{
    struct game game = game_of(scene("@....b\n"));

    (void)state;
    play(&game.tower, ".");
    assert_int_equal(hint_find(&game, scratch).outlook, HINT_LEAST_HARM);
}

static void a_step_deep_into_a_bulls_corridor_is_a_trap(void **state)
{
    struct game game = game_of(scene(".@.......b\n"
                                     "#.########\n"));

    (void)state;
    assert_true(action_set_has(traps_find(&game), ACTION_LEFT));
    assert_false(action_set_has(traps_find(&game), ACTION_DOWN));
    assert_false(action_set_has(traps_find(&game), ACTION_WAIT));
}

static void travel_waits_until_the_room_is_cleared(void **state)
{
    struct game game = game_of(scene("D.~@z\n"
                                     "#...$\n"));
    enum action action = ACTION_WAIT;

    (void)state;
    assert_int_equal(travel_places(&game, DESTINATION_ITEM).count, 0);
    assert_int_equal(travel_next(&game, scene_tile(1, 0), &action), TRAVEL_DANGER);
    while (tower_fighting(&game.tower))
        play(&game.tower, "r");
    assert_int_equal(travel_places(&game, DESTINATION_ITEM).count, 1);

    const struct point door = travel_places(&game, DESTINATION_EXIT).list[0];

    while (travel_next(&game, door, &action) == TRAVEL_STEP)
        play_legally(&game, action);
    assert_true(point_equal(game.tower.player, scene_tile(0, 0)));
}

static void a_bot_shoves_an_enemy_into_a_gap_unless_tools_are_banned(void **state)
{
    const struct game game = game_of(arena_with_tool(TOOL_SHOVE, "@z.~#zz\n"));
    struct bot handy = bot_new(SKILL_CAREFUL, 0), banned = handy;

    (void)state;
    banned.habits.banned = VERB_TOOL;
    assert_int_equal(bot_choose(&handy, &game), ACTION_USE_RIGHT);
    assert_false(action_is_use(bot_choose(&banned, &game)));
}

static void a_bot_goes_for_a_seal_before_the_last_kill(void **state)
{
    struct game game = game_of(arena("....@z\n"));
    struct bot bot = bot_new(SKILL_CAREFUL, 0);

    (void)state;
    game.tower.enemies[0].hp = 1;
    game.tower.plan.objective = OBJECTIVE_SEALS;
    game.tower.objective =
        (struct objective_state){.status = OBJECTIVE_OPEN, .left = 1, .sites = {scene_tile(0, 0)}};
    while (tower_fighting(&game.tower) && game.tower.turn < STALL_TURNS)
        game_step(&game, bot_choose(&bot, &game), NULL);
    assert_int_equal(game.tower.objective.status, OBJECTIVE_MET);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_bot_shoves_an_enemy_into_a_gap_unless_tools_are_banned),
        cmocka_unit_test(a_bot_goes_for_a_seal_before_the_last_kill),
        cmocka_unit_test(the_expert_wins_nine_runs_in_ten_and_never_stalls),
        cmocka_unit_test(what_is_hidden_never_changes_a_choice),
        cmocka_unit_test(even_a_novice_leaves_a_marked_lane),
        cmocka_unit_test(a_bot_finds_what_a_relic_does_by_trying_it),
        cmocka_unit_test(a_bot_slams_an_enemy_into_a_gap),
        cmocka_unit_test(a_bot_opens_the_chest_before_the_door),
        cmocka_unit_test(a_bot_buys_healing_only_when_hurt),
        cmocka_unit_test(hints_alone_win_a_run),
        cmocka_unit_test(a_hint_admits_when_no_move_is_safe),
        cmocka_unit_test(a_step_deep_into_a_bulls_corridor_is_a_trap),
        cmocka_unit_test(travel_waits_until_the_room_is_cleared),
    };

    scratch = scratch_new(SCRATCH_DEFAULT_SLOTS);

    const int failed = cmocka_run_group_tests(tests, NULL, NULL);

    scratch_free(scratch);
    return failed;
}
