#include "engine/crypt/rules.h"

#include "engine/array.h"
#include "engine/crypt/wraith.h"

static const struct wraith_entry wraiths_1[] = {{.class = &common_wraith}};

static const struct crypt_rules rules_1 = {
    .wraiths = wraiths_1,
    .wraith_kinds = COUNT_OF(wraiths_1),

    .hp = 3,
    .gold_per_pile = 3,
    .daily_floors = 12,

    .chase_distance = 9,
    .wander_percent = 35,

    .first_wraiths_least = 5,
    .first_wraiths_most = 8,
    .later_wraiths = 7,
    .wraiths_most = 12,
    .wraith_clearance = 4,
    .first_gate_distance = 6,
    .later_gate_distance = 10,

    .items = 4,
    .potion_percent = 40,
    .potion_full_floors = 5,
    .potion_percent_fall = 2,

    .walk_open_tiles = 184,
    .walk_chamber_percent = 28,
    .pattern_open_percent = 73,
    .pattern_open_percent_most = 80,

    .spare_turns = 8,
    .full_attempts = 64,
};

const struct crypt_rules *crypt_rules_numbered(uint32_t number)
{
    static const struct crypt_rules *const rulesets[CRYPT_LATEST_RULES] = {&rules_1};

    return number >= 1 && number <= CRYPT_LATEST_RULES ? rulesets[number - 1] : NULL;
}
