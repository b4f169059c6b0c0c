/* A ruleset lists its content, and what one ruleset lists cannot change another. */
#include "bots/bot.h"
#include "engine/tower/dealer/deal.h"
#include "engine/tower/extended.h"
#include "engine/tower/rulesets/numbers.h"
#include "engine/tower/scene.h"
#include "engine/tower/turn.h"
#include "support/test.h"

enum {
    RUN_TURNS_MAX = 3000,
    RELICS_IN_A_RUN = 18,
};

static void check_perks(const struct perk *rows, uint32_t count, uint32_t capacity)
{
    assert_in_range(count, 1, capacity);
    for (uint32_t i = 0; i < capacity; i++)
        assert_int_equal(rows[i].key != NULL, i < count);
    for (uint32_t i = 0; i < count; i++)
        assert_int_equal(perk_find(rows, count, rows[i].key), i);
}

static uint32_t times_listed(const struct kind_list *list, uint32_t kind)
{
    uint32_t times = 0;

    for (uint32_t i = 0; i < list->count; i++)
        times += list->kinds[i] == kind;
    return times;
}

static void check_enemies(const struct tower_rules *rules)
{
    assert_int_equal(times_listed(&rules->roster, rules->common_enemy), !rules->has_casts);
    assert_non_null(rules->enemies[rules->common_enemy].key);
    assert_int_equal(times_listed(&rules->roster, rules->stella_enemy), 1);
    assert_true(rules->bosses.count > 0);
    for (uint32_t kind = 0; kind < ENEMY_KINDS_MAX; kind++) {
        const bool has_row = rules->enemies[kind].key != NULL;
        const bool boss = has_row && tower_is_boss(rules, kind);

        assert_int_equal(times_listed(&rules->bosses, kind), boss);
        assert_in_range(times_listed(&rules->roster, kind), 0, has_row && !boss);
    }
}

static void check_rooms(const struct tower_rules *rules)
{
    assert_in_range(rules->doors, 2, TOWER_DOORS_MAX);
    assert_in_range(rules->room_count, 1, UINT8_MAX);
    for (const struct room *room = rules->rooms; room < rules->rooms + rules->room_count; room++) {
        uint32_t doors = 0;

        for (const char *tile = room->tiles; *tile != '\0'; tile++)
            doors += *tile == 'D';
        if (room->role == ROOM_FIGHT)
            assert_int_equal(doors, rules->doors + (rules->objectives[room->floor - 1] > 0));
    }
}

static void every_released_ruleset_agrees_with_its_own_lists(void **state)
{
    (void)state;
    assert_null(tower_rules_numbered(0));
    assert_null(tower_rules_numbered(TOWER_LATEST_RULES + 1));
    for (uint32_t number = 1; number <= TOWER_LATEST_RULES; number++) {
        const struct tower_rules *const rules = tower_rules_numbered(number);

        assert_non_null(rules);
        check_perks(rules->kits, rules->kit_count, KIT_COUNT);
        check_perks(rules->upgrades, rules->upgrade_count, UPGRADES_MAX);
        check_perks(rules->relics, rules->relic_count, RELICS_MAX);
        assert_true(rules->relic_count >= RELICS_IN_A_RUN);
        check_enemies(rules);
        check_rooms(rules);
    }
}

static struct game begun(const struct tower_rules *rules, uint32_t seed)
{
    const struct setup setup = {.mode = MODE_TOWER, .rules = 1, .seed = seed};
    struct game game;

    assert_true(tower_game_begin(&game, &setup, rules));
    return game;
}

/* Lets a bot play to the end, and gives a hash of every state on the way. */
static uint64_t play_out(struct game *game)
{
    struct bot bot = bot_new(SKILL_CAREFUL, 0);
    uint64_t sum = 0;

    game_set_extra_hearts(game, EXTRA_HEARTS_MAX);
    game_deal(game, NULL, NULL);
    while (game->tower.status == STATUS_PLAYING && game->tower.turn < RUN_TURNS_MAX) {
        assert_int_equal(game_play(game, bot_choose(&bot, game), NULL, NULL), REFUSAL_NONE);
        sum = hash_add(sum, game_hash(game));
    }
    return sum;
}

static void a_bot_meets_a_new_enemy_and_beats_a_new_boss(void **state)
{
    const struct tower_rules rules = extended_rules();
    uint32_t toads = 0, wins[ENEMY_KINDS_MAX] = {0};

    (void)state;
    for (uint32_t seed = 0; seed < sample_size(12, 400); seed++) {
        struct game game = begun(&rules, seed);

        play_out(&game);
        assert_int_not_equal(game.tower.status, STATUS_PLAYING);
        toads += tower_has_met(&game.tower, enemy_kind_subject((enum enemy_kind)KIND_TOAD, false));
        wins[game.tower.plan.boss] += game.tower.status == STATUS_WON;
    }
    assert_true(toads > 0);
    assert_true(wins[KIND_GIANT] > 0 && wins[ENEMY_WARDEN] > 0);
}

static bool is_ever_sold(const struct tower_rules *rules, enum gift_kind kind, uint32_t which)
{
    const struct plan shop = {.place = {1, (uint8_t)(rules->floors[0].fights + 1), 0},
                              .role = ROOM_SHOP};

    for (struct layout layout = {.rules = rules}; layout.seed < 1000; layout.seed++) {
        for (uint32_t index = 0; index < TOWER_PEDESTALS_MAX; index++) {
            const struct gift gift = plan_offer(&layout, &shop, index);

            if (gift.kind == kind && gift.which == which)
                return true;
        }
    }
    return false;
}

static void a_new_relic_and_upgrade_are_sold_only_in_their_own_ruleset(void **state)
{
    const struct tower_rules rules = extended_rules();

    (void)state;
    assert_true(is_ever_sold(&rules, GIFT_RELIC, LAST_RELIC));
    assert_true(is_ever_sold(&rules, GIFT_UPGRADE, LAST_UPGRADE));
    assert_false(is_ever_sold(&tower_rules1, GIFT_RELIC, tower_rules1.relic_count));
    assert_false(is_ever_sold(&tower_rules1, GIFT_UPGRADE, tower_rules1.upgrade_count));
}

/* Code that read a whole table, and not the ruleset's list, would find the new rows. */
static void content_that_rules_1_does_not_list_leaves_it_untouched(void **state)
{
    const struct tower_rules extended = extended_rules();
    struct tower_rules unlisted = extended;

    (void)state;
    unlisted.roster.count = tower_rules1.roster.count;
    unlisted.bosses.count = tower_rules1.bosses.count;
    unlisted.relic_count = tower_rules1.relic_count;
    unlisted.upgrade_count = tower_rules1.upgrade_count;
    for (uint32_t seed = 0; seed < sample_size(3, 100); seed++) {
        struct game games[] = {begun(&tower_rules1, seed), begun(&unlisted, seed),
                               begun(&extended, seed)};
        const uint64_t released = play_out(&games[0]);

        assert_int_equal(play_out(&games[1]), released);
        assert_int_not_equal(play_out(&games[2]), released);
    }
}

static void the_last_relic_and_upgrade_work_and_are_hashed(void **state)
{
    const struct tower_rules rules = extended_rules();
    struct game game = {.setup.mode = MODE_TOWER, .tower = scene("@.....z\n")};

    (void)state;
    game.tower.layout.rules = &rules;
    game.tower.hp = 1;

    const uint64_t bare = game_hash(&game);

    tower_grant(&game.tower, (struct gift){.kind = GIFT_RELIC, .which = LAST_RELIC});

    const uint64_t with_relic = game_hash(&game);

    tower_grant(&game.tower, (struct gift){.kind = GIFT_UPGRADE, .which = LAST_UPGRADE});
    assert_int_not_equal(with_relic, bare);
    assert_int_not_equal(game_hash(&game), with_relic);
    play(&game.tower, "R");
    assert_board(&game.tower, "....@.w\n");
    assert_int_equal(game.tower.hp, 2);
}

static void a_new_enemy_has_numbers_only_in_its_own_ruleset(void **state)
{
    struct tower_rules extended = extended_rules(), released = tower_rules1;
    struct tower_number number;

    (void)state;
    assert_true(tower_number_named(&extended, "toad.cost", &number));
    assert_ptr_equal(number.value, &extended.enemies[KIND_TOAD].cost);
    assert_true(tower_number_named(&extended, "giant.hp", &number));
    assert_false(tower_number_named(&extended, "giant.cost", &number));
    assert_false(tower_number_named(&released, "toad.cost", &number));
}

static struct enemy *add_giant(struct tower *tower, const struct tower_rules *rules, int x, int y)
{
    struct enemy *const giant = &tower->enemies[tower->enemy_slots++];

    tower->layout.rules = rules;
    *giant = combat_new_enemy(rules, (enum enemy_kind)KIND_GIANT, false, scene_tile(x, y));
    assert_true(combat_fits(tower, giant, giant->at));
    combat_place(tower, giant);
    return giant;
}

static void a_large_boss_is_hit_on_any_tile_and_not_by_its_own_blow(void **state)
{
    const struct tower_rules rules = extended_rules();
    struct tower tower = scene("#..##\n"
                               "#...@\n");
    const struct enemy *const giant = add_giant(&tower, &rules, 1, 0);

    (void)state;
    play(&tower, "l");
    assert_true(point_equal(last_event(EVENT_ATTACK)->to, scene_tile(2, 1)));
    assert_int_equal(giant->hp, 3);
    play(&tower, "cs");
    assert_int_equal(giant->hp, 2);
    assert_int_equal(tower.hp, tower.max_hp - 2);
}

static void a_large_boss_goes_only_where_it_fits(void **state)
{
    const struct tower_rules rules = extended_rules();
    struct tower tower = scene(".......@\n"
                               "....#...\n");
    const struct enemy *const giant = add_giant(&tower, &rules, 0, 0);

    (void)state;
    play(&tower, ".....");
    assert_true(point_equal(giant->at, scene_tile(2, 0)));
}

static void a_rung_brings_the_hardship_that_its_ruleset_lists(void **state)
{
    struct tower_rules rules = tower_rules1;
    const struct layout layout = {.rules = &rules, .rung = 1};

    (void)state;
    assert_false(layout_has(&layout, HARDSHIP_SCARCITY));
    rules.rungs[1] = HARDSHIP_SCARCITY;
    assert_true(layout_has(&layout, HARDSHIP_SCARCITY));
    assert_false(layout_has(&layout, HARDSHIP_EARLY_ELITES));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_released_ruleset_agrees_with_its_own_lists),
        cmocka_unit_test(a_bot_meets_a_new_enemy_and_beats_a_new_boss),
        cmocka_unit_test(a_new_relic_and_upgrade_are_sold_only_in_their_own_ruleset),
        cmocka_unit_test(content_that_rules_1_does_not_list_leaves_it_untouched),
        cmocka_unit_test(the_last_relic_and_upgrade_work_and_are_hashed),
        cmocka_unit_test(a_new_enemy_has_numbers_only_in_its_own_ruleset),
        cmocka_unit_test(a_large_boss_is_hit_on_any_tile_and_not_by_its_own_blow),
        cmocka_unit_test(a_large_boss_goes_only_where_it_fits),
        cmocka_unit_test(a_rung_brings_the_hardship_that_its_ruleset_lists),
    };

    return cmocka_run_group_tests(tests, NULL, NULL);
}
