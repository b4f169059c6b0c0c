/* What rules 2 offers, and what it passes over. */
#include "engine/tower/arena.h"
#include "engine/tower/dealer/deal.h"
#include "support/test.h"

static const struct tower_rules *const rules = &tower_rules2;

static struct tower run_on(uint32_t seed)
{
    struct tower tower;

    tower_begin(&tower, (struct layout){rules, seed, 0}, KIT_PILGRIM);
    return tower;
}

static struct gift relic_named(const char *key)
{
    return (struct gift){.kind = GIFT_RELIC,
                         .which = (uint8_t)perk_find(rules->relics, rules->relic_count, key)};
}

static uint32_t check_offers(const struct tower *tower)
{
    uint32_t count = 0;

    for (const struct item *item = tower->items; item < tower->items + TOWER_ITEMS_MAX; item++) {
        const struct gift gift = tower_gift_of(tower, item);
        const struct perk *const perk = perk_of_gift(rules, gift);

        count += item->kind == ITEM_RELIC || item->kind == ITEM_GOOD;
        if (perk == NULL)
            continue;
        assert_int_equal(tower_flaw_of(tower, gift), FLAW_NONE);
        assert_false(gift.kind == GIFT_RELIC && tower_holds(tower, gift.which));
        assert_false(gift.kind == GIFT_TOOL && gift.which == tower->tool);
        assert_false(perk->need != NEED_NOTHING && tower->plan.role == ROOM_STELLA &&
                     tower->plan.place.floor == TOWER_FLOORS);
        for (const struct item *other = tower->items; other < item; other++)
            assert_memory_not_equal(&other->gift, &item->gift, sizeof gift);
    }
    return count;
}

static void take_some(struct tower *tower, struct stream *dice)
{
    for (uint32_t i = 0; i < TOWER_ITEMS_MAX; i++) {
        if (tower->items[i].gift.kind != GIFT_NONE && stream_chance(dice, 60))
            tower_grant(tower, tower->items[i].gift);
    }
    tower->rooms_cleared += room_role_has_enemies(tower->plan.role);
}

static void nothing_useless_is_offered_and_no_pedestal_is_empty(void **state)
{
    static const uint32_t offers[ROOM_ROLE_COUNT] = {
        [ROOM_START] = 3, [ROOM_SHOP] = 4, [ROOM_STELLA] = 3};
    struct stream dice = stream_for(1, PURPOSE_BOT, 0);

    (void)state;
    for (uint32_t seed = 0; seed < sample_size(150, 5000); seed++) {
        struct tower tower = run_on(seed);
        struct place place = {1, 0, 0};

        do {
            place.door = (uint8_t)stream_below(&dice, plan_doors(rules, place));
            tower_deal(&tower, place, NULL);
            assert_int_equal(check_offers(&tower), offers[tower.plan.role] + (place.door == 2));
            take_some(&tower, &dice);
        } while (plan_advance(rules, &place));
    }
}

static void a_build_changes_no_door_and_no_enemy(void **state)
{
    (void)state;
    for (uint32_t seed = 0; seed < sample_size(10, 500); seed++) {
        struct tower bare = run_on(seed), rich = run_on(seed);

        tower_grant(&rich, (struct gift){.kind = GIFT_TOOL, .which = TOOL_SWAP});
        tower_grant(&rich, relic_named("coil"));
        for (struct place place = {1, 0, 0}; plan_advance(rules, &place);) {
            tower_deal(&bare, place, NULL);
            tower_deal(&rich, place, NULL);
            assert_memory_equal(bare.exits, rich.exits, sizeof bare.exits);
            assert_memory_equal(bare.enemies, rich.enemies, sizeof bare.enemies);
        }
    }
}

static void a_chest_gives_gold_for_an_upgrade_of_no_use(void **state)
{
    const uint32_t knuckle = perk_find(rules->upgrades, rules->upgrade_count, "knuckle");
    struct tower tower = arena("@$\n");

    (void)state;
    tower.items[1].gift = (struct gift){.kind = GIFT_UPGRADE, .which = (uint8_t)knuckle};
    tower_grant(&tower, relic_named("lodestone"));
    play(&tower, "rt");
    assert_int_equal(tower.upgrades[knuckle], 0);
    assert_int_equal(tower.gold, rules->upgrades[knuckle].price);
}

static void the_first_chest_has_a_tool_and_a_run_has_both_stalls(void **state)
{
    (void)state;
    for (struct layout layout = {.rules = rules}; layout.seed < 50; layout.seed++) {
        assert_int_equal(plan_at(&layout, (struct place){1, 1, 0}).reward.kind, GIFT_TOOL);
        assert_int_equal(1U << plan_at(&layout, (struct place){2, 0, 0}).stall |
                             1U << plan_at(&layout, (struct place){3, 0, 0}).stall,
                         1U << STALL_FORGE | 1U << STALL_BARGAIN);
    }
}

static void a_bargain_takes_maximum_hp_but_never_the_last(void **state)
{
    struct tower tower = arena("@\n");
    const uint8_t max_hp = tower.max_hp;
    const struct item good = {
        .at = tower.player, .kind = ITEM_GOOD, .blood = 1, .gift = relic_named("ram")};

    (void)state;
    for (uint8_t left = max_hp; left > 1; left--) {
        tower.items[0] = good;
        play(&tower, "t");
        assert_int_equal(tower.max_hp, left - 1);
    }
    assert_int_equal(tower_take_refusal(&tower, &good), REFUSAL_TOO_DEAR);
}

/* Profiles name them by key, so this is what carries unlocks and the codex over. */
static void every_kit_and_relic_of_rules_1_keeps_its_key(void **state)
{
    (void)state;
    for (uint32_t i = 0; i < tower_rules1.relic_count; i++)
        assert_in_range(relic_named(tower_rules1.relics[i].key).which, 0, rules->relic_count - 1);
    for (uint32_t i = 0; i < tower_rules1.kit_count; i++)
        assert_string_equal(tower_rules1.kits[i].key, rules->kits[i].key);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(nothing_useless_is_offered_and_no_pedestal_is_empty),
        cmocka_unit_test(a_build_changes_no_door_and_no_enemy),
        cmocka_unit_test(a_chest_gives_gold_for_an_upgrade_of_no_use),
        cmocka_unit_test(the_first_chest_has_a_tool_and_a_run_has_both_stalls),
        cmocka_unit_test(a_bargain_takes_maximum_hp_but_never_the_last),
        cmocka_unit_test(every_kit_and_relic_of_rules_1_keeps_its_key),
    };

    return cmocka_run_group_tests(tests, NULL, NULL);
}
