#include "engine/crypt/rules.h"

#include <stddef.h>

static const struct crypt_rules rulesets[CRYPT_LATEST_RULES] = {
    {
        .hp = 3,
        .gold_per_pile = 3,
        .daily_floors = 12,

        .chase_distance = 9,
        .wander_percent = 35,

        .first_wraiths_least = 5,
        .first_wraiths_most = 8,
        .later_wraiths = 7,
        .wraith_clearance = 4,
        .first_gate_distance = 6,
        .later_gate_distance = 10,

        .potion_percent = 40,
        .potion_full_floors = 5,
        .potion_percent_fall = 2,

        .walk_open_tiles = 184,
        .walk_chamber_percent = 28,
        .pattern_open_percent = 73,
        .pattern_open_percent_most = 80,

        .spare_turns = 8,
        .full_attempts = 64,
    },
};

const struct crypt_rules *crypt_rules_numbered(uint32_t number)
{
    return number >= 1 && number <= CRYPT_LATEST_RULES ? &rulesets[number - 1] : NULL;
}
