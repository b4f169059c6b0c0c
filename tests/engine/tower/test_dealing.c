/* The generation rules, over many seeds and every rung. */
#include <string.h>

#include "engine/game.h"
#include "engine/tower/dealer/deal.h"
#include "engine/tower/rulesets/numbers.h"
#include "engine/tower/scene.h"
#include "support/test.h"

enum {
    ROOMS_IN_A_TOWER = 25, /* behind every door */
};

/* Every room of one seed, in the order of the run. */
struct whole_tower {
    struct tower rooms[ROOMS_IN_A_TOWER];
    struct tower_dealing dealings[ROOMS_IN_A_TOWER];
};

static const struct whole_tower *deal_whole(struct layout layout)
{
    static struct whole_tower whole;
    struct place place = {1, 0, 0};
    uint32_t count = 0;

    do {
        for (; place.door < plan_doors(layout.rules, place); place.door++, count++) {
            assert_true(count < ROOMS_IN_A_TOWER);
            tower_begin(&whole.rooms[count], layout, KIT_PILGRIM);
            tower_deal(&whole.rooms[count], place, &whole.dealings[count]);
        }
    } while (plan_advance(layout.rules, &place));
    assert_int_equal(count, ROOMS_IN_A_TOWER);
    return &whole;
}

static struct layout layout_of(uint32_t seed, uint32_t rung)
{
    return (struct layout){tower_rules_numbered(1), seed, (uint8_t)rung};
}

static void a_run_is_three_floors_of_start_fights_shop_and_stella_then_the_boss(void **state)
{
    const struct whole_tower *whole = deal_whole(layout_of(0, 0));
    char roles[ROOMS_IN_A_TOWER + 1] = "";

    (void)state;
    for (int i = 0; i < ROOMS_IN_A_TOWER; i++)
        roles[i] = ">f$*B"[whole->rooms[i].plan.role];
    assert_string_equal(roles, ">fff$*>fffff$*>fffffff$*B");
}

static void the_ruleset_has_enough_rooms_of_each_role(void **state)
{
    uint32_t counts[ROOM_ROLE_COUNT] = {0};

    (void)state;
    for (uint32_t i = 0; i < tower_rules_numbered(1)->room_count; i++)
        counts[tower_rules1.rooms[i].role]++;
    assert_memory_equal(counts, ((uint32_t[]){3, 24, 3, 6, 2}), sizeof counts);
}

static void assert_within_reach(const struct tower *room)
{
    struct tile_set ground = room->open;

    for (int i = 0; i < TOWER_ITEMS_MAX; i++) {
        if (room->items[i].kind == ITEM_DOOR)
            tile_set_add(&ground, room->items[i].at);
    }
    ground = tile_set_reachable(&ground, room->player);
    for (int i = 0; i < TOWER_ITEMS_MAX; i++)
        assert_true(room->items[i].kind == ITEM_NONE || tile_set_has(&ground, room->items[i].at));
    for (uint32_t id = 0; id < room->enemy_slots; id++) {
        assert_true(tile_set_has(&ground, room->enemies[id].at));
        assert_true(point_distance(room->enemies[id].at, room->player) > 4);
    }
}

static void assert_proved(const struct tower *room, enum kit kit, const struct tower_proof *proof)
{
    struct tower played;

    tower_begin(&played, room->layout, kit);
    assert_int_equal(tower_lay_out(&played, room->plan.place, room->deal.attempt), TOWER_FAIR);
    assert_memory_equal(played.enemies, room->enemies, sizeof played.enemies);
    assert_memory_equal(played.items, room->items, sizeof played.items);
    for (uint32_t turn = 0; turn < proof->length; turn++)
        assert_int_equal(tower_step(&played, proof->actions[turn], NULL), REFUSAL_NONE);
    assert_true(proof->length == 6 || !tower_fighting(&played));
    assert_int_equal(played.hp, played.max_hp);
}

static void all_is_reached_on_foot_and_every_kit_has_six_safe_turns(void **state)
{
    (void)state;
    for (uint32_t seed = 0; seed < sample_size(60, 3000); seed++) {
        const struct whole_tower *whole = deal_whole(layout_of(seed, seed % RUNG_COUNT));

        for (int i = 0; i < ROOMS_IN_A_TOWER; i++) {
            assert_within_reach(&whole->rooms[i]);
            for (enum kit kit = 0; kit < KIT_COUNT; kit++)
                assert_proved(&whole->rooms[i], kit, &whole->dealings[i].proofs[kit]);
        }
    }
}

/* What a run has shown so far. */
struct seen {
    uint64_t pictures;
    uint32_t relics, kinds, healing_floors;
};

static void note_offers(struct seen *seen, const struct tower *room)
{
    for (const struct item *item = room->items; item < room->items + TOWER_ITEMS_MAX; item++) {
        if (item->gift.kind == GIFT_RELIC) {
            assert_false(seen->relics >> item->gift.which & 1);
            seen->relics |= 1U << item->gift.which;
        } else if (item->kind == ITEM_CHEST && item->gift.heal > 0) {
            seen->healing_floors |= 1U << room->plan.place.floor;
            assert_int_equal(item->gift.gold == 0, layout_has(&room->layout, HARDSHIP_SCARCITY));
        }
    }
}

static void note_enemies(struct seen *seen, const struct tower *room)
{
    uint32_t fresh = 0;

    for (uint32_t id = 0; id < room->enemy_slots; id++) {
        fresh |= 1U << room->enemies[id].kind & ~seen->kinds;
        assert_true(!room->enemies[id].elite || room->plan.place.floor > 1 ||
                    room->layout.rung > 0);
    }
    assert_int_equal(fresh & (fresh - 1), 0);
    assert_true(room->plan.threat <= plan_budget(room->layout.rules, &room->plan));
    seen->kinds |= fresh;
}

static void assert_doors_are_a_choice(const struct plan exits[TOWER_DOORS_MAX])
{
    const struct plan *hard = &exits[exits[1].harder];
    const struct plan *easy = &exits[!exits[1].harder];

    assert_true(hard->threat > easy->threat);
    assert_true(hard->reward.kind > easy->reward.kind);
}

static void nothing_repeats_each_floor_heals_and_enemies_come_one_kind_at_a_time(void **state)
{
    (void)state;
    for (uint32_t seed = 0; seed < sample_size(60, 3000); seed++) {
        const struct whole_tower *whole = deal_whole(layout_of(seed, seed % RUNG_COUNT));
        struct seen seen = {0};

        for (const struct tower *room = whole->rooms; room < whole->rooms + ROOMS_IN_A_TOWER;
             room++) {
            assert_false(seen.pictures >> room->room & 1);
            seen.pictures |= UINT64_C(1) << room->room;
            note_offers(&seen, room);
            note_enemies(&seen, room);
            if (room->items[1].kind == ITEM_DOOR)
                assert_doors_are_a_choice(room->exits);
        }
        assert_int_equal(seen.healing_floors, 2 + 4 + 8);
        assert_int_equal(seen.kinds, (1U << (ENEMY_WARDEN + 1)) - 1);
    }
}

static void every_picture_is_dealt_and_seldom_rejected(void **state)
{
    uint32_t dealt[UINT8_MAX] = {0};
    uint32_t attempts[UINT8_MAX] = {0};

    (void)state;
    for (uint32_t seed = 0; seed < sample_size(60, 3000); seed++) {
        const struct whole_tower *whole = deal_whole(layout_of(seed, seed % RUNG_COUNT));

        for (int i = 0; i < ROOMS_IN_A_TOWER; i++) {
            dealt[whole->rooms[i].room]++;
            attempts[whole->rooms[i].room] += whole->rooms[i].deal.attempt;
        }
    }
    for (uint32_t i = 0; i < tower_rules_numbered(1)->room_count; i++) {
        if (dealt[i] == 0 || attempts[i] > 3 * dealt[i])
            fail_msg("%s:%d: %u attempts for %u rooms", tower_rules1.rooms[i].file,
                     tower_rules1.rooms[i].line, attempts[i], dealt[i]);
    }
}

static void a_room_with_no_safe_opening_is_rejected(void **state)
{
    struct tower_rules cruel = *tower_rules_numbered(1);
    uint32_t rejected = 0;

    (void)state;
    cruel.floors[1].elite_percent = 100;
    cruel.enemies[ENEMY_SNIPER].warning = 1;
    for (uint32_t seed = 0; seed < 10; seed++) {
        const struct whole_tower *whole = deal_whole((struct layout){&cruel, seed, 0});

        for (int i = 0; i < ROOMS_IN_A_TOWER; i++)
            rejected += whole->dealings[i].rejected[TOWER_NO_OPENING];
    }
    assert_true(rejected > 0);
}

static void rung_one_brings_elites_to_floor_one_and_rung_four_dearer_shops(void **state)
{
    const struct layout ground = layout_of(0, 0);
    const struct layout scarce = layout_of(0, rung_with(HARDSHIP_SCARCITY));
    const struct gift heart = {GIFT_UPGRADE, .which = UPGRADE_HEART};
    uint32_t elites = 0;

    (void)state;
    for (uint32_t seed = 0; seed < 10; seed++) {
        const struct layout layout = layout_of(seed, rung_with(HARDSHIP_EARLY_ELITES));

        elites += plan_at(&layout, (struct place){1, 1, 0}).elites[ENEMY_WANDERER];
    }
    assert_true(elites > 0);
    assert_true(plan_price(&scarce, 1, heart) > plan_price(&ground, 1, heart));
}

static void an_experiment_can_force_or_withhold_a_relic_and_change_a_named_number(void **state)
{
    const struct layout usual = layout_of(7, 0);
    const struct setup setup = {.mode = MODE_TOWER, .rules = 1, .seed = 7};
    const struct plan start = plan_at(&usual, (struct place){1, 0, 0});
    struct tower_rules rules = *usual.rules;
    struct tower_number number;
    struct game game;

    (void)state;
    relic_set_add(&rules.forced_relics, plan_offer(&usual, &start, 0).which);
    relic_set_add(&rules.withheld_relics, plan_offer(&usual, &start, 1).which);
    assert_true(tower_number_named(&rules, "Player.max_hp", &number));
    *number.value = 9;
    assert_false(tower_number_named(&rules, "player.luck", &number));
    assert_true(tower_game_begin(&game, &setup, &rules));
    game_deal(&game, NULL, NULL);
    assert_int_equal(game.tower.hp, 9);
    assert_true(relic_set_equal(&game.tower.relics, &rules.forced_relics));
    assert_false(relic_sets_overlap(&game.tower.relics_met, &rules.forced_relics));
    assert_false(relic_sets_overlap(&game.tower.relics_met, &rules.withheld_relics));
    assert_true(relic_set_has(&game.tower.relics_met, plan_offer(&usual, &start, 2).which));
}

static void no_such_kit_rung_or_rules_begins(void **state)
{
    struct game game;

    (void)state;
    assert_false(game_begin(&game, &(struct setup){MODE_TOWER, 1, 0, KIT_COUNT, 0}));
    assert_false(game_begin(&game, &(struct setup){MODE_TOWER, 1, 0, 0, RUNG_COUNT}));
    assert_null(tower_rules_numbered(TOWER_LATEST_RULES + 1));
}

static void redealing_a_noted_attempt_gives_the_same_game(void **state)
{
    (void)state;
    for (uint32_t seed = 0; seed < 100; seed++) {
        struct game dealt;

        assert_true(game_begin(&dealt, &(struct setup){MODE_TOWER, 1, seed, 0, 0}));
        dealt.tower.next = (struct place){2, 1, 0};

        struct game redealt = dealt;

        game_deal(&dealt, NULL, NULL);
        game_redeal(&redealt, dealt.tower.deal, NULL);
        assert_true(game_hash(&dealt) == game_hash(&redealt));
        game_step(&dealt, ACTION_WAIT, NULL);
        assert_true(game_hash(&dealt) != game_hash(&redealt));
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_run_is_three_floors_of_start_fights_shop_and_stella_then_the_boss),
        cmocka_unit_test(the_ruleset_has_enough_rooms_of_each_role),
        cmocka_unit_test(all_is_reached_on_foot_and_every_kit_has_six_safe_turns),
        cmocka_unit_test(nothing_repeats_each_floor_heals_and_enemies_come_one_kind_at_a_time),
        cmocka_unit_test(every_picture_is_dealt_and_seldom_rejected),
        cmocka_unit_test(a_room_with_no_safe_opening_is_rejected),
        cmocka_unit_test(rung_one_brings_elites_to_floor_one_and_rung_four_dearer_shops),
        cmocka_unit_test(an_experiment_can_force_or_withhold_a_relic_and_change_a_named_number),
        cmocka_unit_test(no_such_kit_rung_or_rules_begins),
        cmocka_unit_test(redealing_a_noted_attempt_gives_the_same_game),
    };

    return cmocka_run_group_tests(tests, NULL, NULL);
}
