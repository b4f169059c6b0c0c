/* The audit catches a broken floor or room of each kind, and its tallies add up. */
#include <jansson.h>
#include <stdlib.h>
#include <string.h>

#include "cmd/sim/audit/check.h"
#include "engine/crypt/deal.h"
#include "support/process.h"
#include "support/test.h"

static struct scratch *scratch;
static struct crypt dealt;
static struct crypt_line proof;
static struct tower room;
static struct tower_dealing dealing;
static struct audit_trail trail;
static violation_set caught;

static void deal_floor(uint32_t floor)
{
    crypt_begin(&dealt, crypt_rules_numbered(1), 0x2BE569);
    crypt_deal(&dealt, floor, scratch, &proof);
    assert_int_equal(crypt_check(&dealt, &proof), 0);
}

/* Deals a tower up to a room, whose own check is left to the caller. */
static void deal_room(uint8_t floor, uint8_t position)
{
    const struct layout layout = {.rules = tower_rules_numbered(1), .seed = 0x2BE569};
    struct place place = {.floor = 1};

    trail = (struct audit_trail){0};
    tower_begin(&room, layout, KIT_PILGRIM);
    do {
        for (; place.door < plan_doors(layout.rules, place); place.door++) {
            tower_deal(&room, place, &dealing);
            if (place.floor == floor && place.position == position)
                return;
            assert_int_equal(tower_check(&room, &dealing, &trail), 0);
        }
    } while (plan_advance(layout.rules, &place));
    fail();
}

static void expect(violation_set broken, enum violation violation)
{
    if ((broken >> violation & 1) == 0)
        fail_msg("the audit missed that %s", violations[violation].words);
    caught |= 1U << violation;
}

#define FLOOR_BREAKS(floor, damage, violation) \
    (deal_floor(floor), (damage), expect(crypt_check(&dealt, &proof), violation))
#define ROOM_BREAKS(floor, position, damage, violation) \
    (deal_room(floor, position), (damage), expect(tower_check(&room, &dealing, &trail), violation))

static void wall_in(struct tile_set *open, struct point at)
{
    for (enum direction way = 0; way < DIRECTION_COUNT; way++)
        tile_set_remove(open, point_step(at, way));
}

static void open_every_tile(void)
{
    for (int32_t y = 1; y < GRID_HEIGHT - 1; y++)
        dealt.open.rows[y] = (1U << (GRID_WIDTH - 1)) - 2;
}

/* Leaves a dead end along the bottom row, entered only through the gate. */
static void hide_item_behind_gate(void)
{
    dealt.items[0].at = point_at(24, 17);
    wall_in(&dealt.open, dealt.items[0].at);
    tile_set_add(&dealt.open, dealt.items[0].at);
    tile_set_add(&dealt.open, dealt.gate);
}

static void catches_each_kind_of_broken_floor(void **state)
{
    (void)state;
    FLOOR_BREAKS(1, tile_set_add(&dealt.open, point_at(0, 5)), VIOLATION_BORDER);
    FLOOR_BREAKS(1, tile_set_add(&dealt.open, point_at(5, 18)), VIOLATION_BORDER);
    FLOOR_BREAKS(1, dealt.player.x++, VIOLATION_START);
    FLOOR_BREAKS(3, tile_set_remove(&dealt.open, point_at(15, 11)), VIOLATION_START_ROOM);
    FLOOR_BREAKS(1, open_every_tile(), VIOLATION_OPENNESS);
    FLOOR_BREAKS(2, open_every_tile(), VIOLATION_OPENNESS);
    FLOOR_BREAKS(1, dealt.gate = point_at(15, 11), VIOLATION_GATE);
    FLOOR_BREAKS(2, dealt.gate = point_at(1, 1), VIOLATION_GATE);
    FLOOR_BREAKS(4, dealt.gate = point_at(1, 2), VIOLATION_GATE);
    FLOOR_BREAKS(2, wall_in(&dealt.open, dealt.gate), VIOLATION_CUT_OFF);
    FLOOR_BREAKS(1, dealt.wraiths[1].at = dealt.wraiths[0].at, VIOLATION_OVERLAP);
    FLOOR_BREAKS(1, dealt.items[2].at = dealt.gate, VIOLATION_OVERLAP);
    FLOOR_BREAKS(1, dealt.wraiths[0].at = point_at(15, 10), VIOLATION_CLEARANCE);
    FLOOR_BREAKS(2, dealt.wraith_count--, VIOLATION_WRAITH_COUNT);
    FLOOR_BREAKS(1, dealt.wraith_count--, VIOLATION_WRAITH_COUNT);
    FLOOR_BREAKS(1, dealt.items[3].kind = CRYPT_ITEM_NONE, VIOLATION_ITEMS);
    FLOOR_BREAKS(25, dealt.items[3].kind = CRYPT_ITEM_POTION, VIOLATION_ITEMS);
    FLOOR_BREAKS(2, hide_item_behind_gate(), VIOLATION_BEYOND_GATE);
    FLOOR_BREAKS(1, dealt.deal.par += 9, VIOLATION_PAR);
    FLOOR_BREAKS(1, proof.length--, VIOLATION_PROOF);
    FLOOR_BREAKS(1,
                 dealt.wraiths[0].at =
                     point_step(point_step(dealt.player, proof.actions[0]), proof.actions[0]),
                 VIOLATION_PROOF);
    FLOOR_BREAKS(1, dealt.deal.attempt = 65, VIOLATION_ATTEMPTS);
    FLOOR_BREAKS(1, dealt.wander_key++, VIOLATION_PLAY_DEPENDENT);
}

static void make_all_enemies(enum enemy_kind kind)
{
    for (uint32_t id = 0; id < room.enemy_slots; id++)
        room.enemies[id].kind = (uint8_t)kind;
}

static void catches_each_kind_of_broken_room(void **state)
{
    (void)state;
    ROOM_BREAKS(1, 1, room.plan.role = ROOM_SHOP, VIOLATION_ORDER);
    ROOM_BREAKS(1, 1, room.items[1].kind = ITEM_NONE, VIOLATION_DOORS);
    ROOM_BREAKS(1, 1, wall_in(&room.open, room.items[0].at), VIOLATION_CUT_OFF);
    ROOM_BREAKS(1, 1, wall_in(&room.open, room.enemies[0].at), VIOLATION_CUT_OFF);
    ROOM_BREAKS(1, 1, room.enemies[0].at = point_step(room.player, DIRECTION_UP),
                VIOLATION_CLEARANCE);
    ROOM_BREAKS(1, 1, dealing.proofs[KIT_BREAKER].length = 1, VIOLATION_PROOF);
    ROOM_BREAKS(1, 1, room.enemies[0].hp++, VIOLATION_PLAY_DEPENDENT);
    ROOM_BREAKS(1, 1, trail.next_signs[0].reward.gold++, VIOLATION_DOOR_SIGN);
    ROOM_BREAKS(1, 1, room.exits[0].threat = room.exits[1].threat, VIOLATION_STAKES);
    ROOM_BREAKS(1, 0, room.items[1].kind = ITEM_NONE, VIOLATION_REWARD);
    ROOM_BREAKS(1, 3, trail.healing_offered[1] = false, VIOLATION_HEALING);
    ROOM_BREAKS(1, 1, make_all_enemies(ENEMY_BULL), VIOLATION_BUDGET);
    ROOM_BREAKS(2, 5, make_all_enemies(ENEMY_SNIPER), VIOLATION_ROSTER);
    ROOM_BREAKS(1, 1, room.enemies[0].kind = ENEMY_SNIPER, VIOLATION_INTRODUCTION);
    ROOM_BREAKS(1, 1, room.enemies[0].elite = true, VIOLATION_TOO_EARLY);
    ROOM_BREAKS(2, 1, tile_set_add(&room.spikes, room.player), VIOLATION_TOO_EARLY);
    ROOM_BREAKS(1, 2, trail.room_used[room.room] = true, VIOLATION_REPEAT);
    ROOM_BREAKS(4, 0, room.plan.patterns[2][1] = room.plan.patterns[2][0], VIOLATION_PATTERNS);
}

/* Seed 3 has bones on floor 3, and cracks on floors 5 and 6. */
static void deal_band_floor(uint32_t floor)
{
    crypt_begin(&dealt, crypt_rules_numbered(2), 3);
    crypt_deal(&dealt, floor, scratch, &proof);
    assert_int_equal(crypt_check(&dealt, &proof), 0);
}

#define BAND_BREAKS(floor, damage, violation) \
    (deal_band_floor(floor), (damage), expect(crypt_check(&dealt, &proof), violation))

static void the_audit_catches_each_fault_in_a_second_dealing(void **state)
{
    uint32_t met = 0;

    (void)state;
    BAND_BREAKS(5, dealt.terrain_tiles[1].at = dealt.terrain_tiles[0].at, VIOLATION_TERRAIN);
    BAND_BREAKS(5, dealt.wraiths[0].kind = (uint8_t)(dealt.rules->wraith_kinds - 1),
                VIOLATION_CAST);
    BAND_BREAKS(3, (dealt.wraith_count = 2, dealt.deal.second = 1), VIOLATION_WRAITH_COUNT);
    BAND_BREAKS(3, dealt.items[0].kind = CRYPT_ITEM_SHRINE, VIOLATION_ITEMS);
    BAND_BREAKS(3, dealt.deal.attempt++, VIOLATION_WALLS);
    deal_band_floor(6);
    expect(crypt_check_debut(&dealt, &met), VIOLATION_CAST);
}

static void no_kind_of_violation_went_untried(void **state)
{
    (void)state;
    assert_int_equal(caught, (1U << VIOLATION_COUNT) - 1);
}

static void a_range_of_each_mode_breaks_no_rule(void **state)
{
    char seeds[16];

    (void)state;
    snprintf(seeds, sizeof seeds, "0-%X", sample_size(50, 2000) - 1);
    for (int mode = 0; mode < 3; mode++) {
        struct finished run =
            process_run(LIST(SIM_PROGRAM, "audit", "--json", "--seeds", seeds, "--mode",
                             mode == 0 ? "crypt" : "tower", "--rung", mode == 2 ? "5" : "0"),
                        NULL, NULL);
        json_t *report = json_loads(run.out, 0, NULL);
        json_int_t seed_count = 0;
        json_int_t deals = 0;

        assert_int_equal(
            json_unpack(report, "{sI sI s[!]}", "seeds", &seed_count, "deals", &deals, "failures"),
            0);
        assert_int_equal(run.status, 0);
        assert_int_equal(seed_count, sample_size(50, 2000));
        assert_int_equal(deals, seed_count * (mode == 0 ? 2 : 29));
        json_decref(report);
        finished_free(&run);
    }
}

static struct finished add_up(const char *first, const char *second, const char *format)
{
    char *joined = malloc(strlen(first) + strlen(second) + 1);

    assert_non_null(joined);
    sprintf(joined, "%s%s", first, second);

    const struct finished run =
        process_run(LIST(SIM_PROGRAM, "audit", "--add", format), NULL, joined);

    free(joined);
    return run;
}

static void tallies_add_up_to_the_whole_whatever_the_jobs(void **state)
{
    struct finished runs[5] = {
        process_run(LIST(SIM_PROGRAM, "audit", "--seeds", "0-3F", "--jobs", "1"), NULL, NULL),
        process_run(LIST(SIM_PROGRAM, "audit", "--seeds", "0-10", "--jobs", "3", "--tally"), NULL,
                    NULL),
        process_run(LIST(SIM_PROGRAM, "audit", "--seeds", "11-3F", "--tally"), NULL, NULL),
    };

    (void)state;
    runs[3] = add_up(runs[2].out, runs[1].out, NULL);
    runs[4] = add_up(runs[1].out, runs[1].out, NULL);
    assert_contains(runs[0].out, "Duplicate layouts: 0 among 128");
    assert_string_equal(runs[3].out, runs[0].out);
    assert_contains(runs[4].out, "Duplicate layouts: 34 among 68");
    for (size_t i = 0; i < sizeof runs / sizeof runs[0]; i++)
        finished_free(&runs[i]);
}

static void a_failure_names_its_seed_and_fails_the_audit(void **state)
{
    static const char tally[] = "tally tower 1\r\n\r\nfailure 2BE569 3 1 cut-off\r\nend\r\n";
    struct finished text = add_up(tally, "", NULL);
    struct finished json = add_up(tally, "", "--json");
    struct finished again = add_up(tally, "", "--tally");
    json_t *report = json_loads(json.out, 0, NULL);
    json_t *expected =
        json_pack("[{ss si si ss}]", "seed", "2BE569", "floor", 3, "room", 1, "rule", "cut-off");

    (void)state;
    assert_int_equal(text.status, 1);
    assert_contains(text.out, "seed 2BE569, floor 3, room 1: something cannot be reached");
    assert_contains(again.out, "failure 2BE569 3 1 cut-off\n");
    assert_true(json_equal(json_object_get(report, "failures"), expected));
    json_decref(report);
    json_decref(expected);
    finished_free(&text);
    finished_free(&json);
    finished_free(&again);
}

static void cut_or_mixed_tallies_are_refused(void **state)
{
    static const char *const cases[][2] = {
        {"", "without a whole tally"},
        {"tally crypt 1\ncount seeds 4\n", "without a whole tally"},
        {"tally crypt 1\nend\ntally tower 1\nend\n", "standard input:3:"},
        {"tally crypt 1\nspread par 512 1\nend\n", "standard input:2:"},
    };

    (void)state;
    for (size_t i = 0; i < sizeof cases / sizeof cases[0]; i++) {
        struct finished run = add_up(cases[i][0], "", NULL);

        assert_int_equal(run.status, 1);
        assert_contains(run.err, cases[i][1]);
        finished_free(&run);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(catches_each_kind_of_broken_floor),
        cmocka_unit_test(catches_each_kind_of_broken_room),
        cmocka_unit_test(the_audit_catches_each_fault_in_a_second_dealing),
        cmocka_unit_test(no_kind_of_violation_went_untried),
        cmocka_unit_test(a_range_of_each_mode_breaks_no_rule),
        cmocka_unit_test(tallies_add_up_to_the_whole_whatever_the_jobs),
        cmocka_unit_test(a_failure_names_its_seed_and_fails_the_audit),
        cmocka_unit_test(cut_or_mixed_tallies_are_refused),
    };

    scratch = scratch_new(SCRATCH_DEFAULT_SLOTS);
    return cmocka_run_group_tests(tests, NULL, NULL);
}
