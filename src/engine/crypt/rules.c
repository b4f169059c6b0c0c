#include "engine/crypt/rules.h"

#include "engine/array.h"
#include "engine/crypt/terrains/terrains.h"
#include "engine/crypt/wraiths/wraiths.h"

/* Every ruleset so far starts from these numbers, which give a seed its walls and gates. */
/* clang-format off */
#define FIRST_DEALING \
    .hp = 3, \
    .gold_per_pile = 3, \
    .chase_distance = 9, \
    .wander_percent = 35, \
    .first_wraiths_least = 5, \
    .first_wraiths_most = 8, \
    .later_wraiths = 7, \
    .wraiths_most = 12, \
    .wraith_clearance = 4, \
    .first_gate_distance = 6, \
    .later_gate_distance = 10, \
    .items = 4, \
    .potion_percent = 40, \
    .potion_full_floors = 5, \
    .potion_percent_fall = 2, \
    .walk_open_tiles = 184, \
    .walk_chamber_percent = 28, \
    .pattern_open_percent = 73, \
    .pattern_open_percent_most = 80, \
    .spare_turns = 8, \
    .full_attempts = 64
/* clang-format on */

static const struct wraith_entry wraiths_1[] = {{.class = &common_wraith}};

static const struct crypt_rules rules_1 = {
    FIRST_DEALING,
    .wraiths = wraiths_1,
    .wraith_kinds = COUNT_OF(wraiths_1),
    .daily_floors = 12,
};

static const struct wraith_entry wraiths_2[] = {
    {&common_wraith, .threat = 2},
    {&laggard, .first_floor = 3, .count = 3, .threat = 1},
    {&gazer, .first_floor = 3, .count = 3, .threat = 1},
    {&mimic, .first_floor = 3, .count = 2, .threat = 2},
    {&thief, .first_floor = 5, .count = 2, .threat = 2},
    {&leaper, .first_floor = 7, .count = 2, .threat = 3},
    {&brood, .first_floor = 9, .count = 2, .threat = 4},
};

static const struct terrain_entry terrains_2[] = {
    {&bones, .first_floor = 3, .tiles = 6},
    {&cracked_floor, .first_floor = 5, .tiles = 12},
    {&shifting_stones, .first_floor = 5, .tiles = 8},
};

static const struct band bands_2[] = {
    {"ossuary", 3, .threat = 16, .extra = 0, .spare_turns = 6, .potion_percent = 20},
    {"cisterns", 7, .threat = 19, .extra = 0, .spare_turns = 6, .potion_percent = 15},
    {"roots", 11, .threat = 21, .extra = 0, .spare_turns = 6, .potion_percent = 10},
    {"embers", 15, .threat = 23, .extra = 0, .spare_turns = 6, .potion_percent = 10},
    {"frost", 19, .threat = 27, .extra = 0, .spare_turns = 7, .potion_percent = 5},
    {"hush", 23, .threat = 29, .extra = 0, .spare_turns = 8, .potion_percent = 0},
    {"deep", 27, .threat = 31, .extra = 1, .spare_turns = 8, .potion_percent = 0},
};

static const struct detour piles_2[] = {{2, 2}, {2, 4}, {12, UINT8_MAX}};

static const struct crypt_rules rules_2 = {
    FIRST_DEALING,
    .wraiths = wraiths_2,
    .wraith_kinds = COUNT_OF(wraiths_2),
    .terrains = terrains_2,
    .terrain_kinds = COUNT_OF(terrains_2),
    .bands = bands_2,
    .band_count = COUNT_OF(bands_2),
    .piles = piles_2,
    .pile_count = COUNT_OF(piles_2),
    .daily_floors = 6,
    .daily_ranks_by_hearts = true,

    .debut_period = 2,
    .wait_price = 3,
    .first_shrine = 4,
    .shrine_period = 3,
    .shrine_price = 9,
    .shrine_detour = {2, 4},
    .potion_detour = {2, 16},
    .cast_detour = {0, 4},
    .hall_detour = {0, 10},
    .terrain_detour = {0, 2},
    .attempts_per_wraith = 4,
    .second_attempts = 100,
};

const struct crypt_rules *crypt_rules_numbered(uint32_t number)
{
    static const struct crypt_rules *const rulesets[CRYPT_LATEST_RULES] = {&rules_1, &rules_2};

    return number >= 1 && number <= CRYPT_LATEST_RULES ? rulesets[number - 1] : NULL;
}
