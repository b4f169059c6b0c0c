/* Rules 2. Once they are released, recordings depend on every number here, and on every order. */
#include "engine/tower/rules.h"
#include "engine/tower/rulesets/rules2_builds.h"

/* clang-format off */
const struct tower_rules tower_rules2 = {
    RULES2_BUILDS,
    .hashes_additions = true,

    .enemies = {
        /*                                               hp  cost  damage warning rest weight most */
        [ENEMY_WANDERER] = {"wanderer", &wanderer_class, 2,  2, 3, 1,     1,      1,   8, 10, 12},
        [ENEMY_BULL]     = {"bull",     &bull_class,     6,  4, 5, 2,     1,      1,   3, 5,  3},
        [ENEMY_SHOOTER]  = {"shooter",  &shooter_class,  1,  3, 4, 1,     1,      0,   3, 1,  2},
        [ENEMY_SNIPER]   = {"sniper",   &sniper_class,   1,  3, 4, 3,     2,      3,   2, 1,  2},
        [ENEMY_WARDEN]   = {"warden",   &warden_class,   16, 0, 0, 0,     2,      2,   0, 0,  1},
    },
    .roster = {4, {ENEMY_WANDERER, ENEMY_BULL, ENEMY_SHOOTER, ENEMY_SNIPER}},
    .bosses = {1, {ENEMY_WARDEN}},
    .common_enemy = ENEMY_WANDERER,
    .stella_enemy = ENEMY_BULL,

    .patterns = {
        [PATTERN_RING]  = {"ring",  .damage = 3, .size = 2, .size_most = 5},
        [PATTERN_RUSH]  = {"rush",  .damage = 3, .size = 3, .size_most = 5},
        [PATTERN_FAN]   = {"fan",   .damage = 2, .size = 5, .size_most = 5},
        [PATTERN_CROSS] = {"cross", .damage = 3, .size = 2, .size_most = 2},
    },

    .floors = {
        /*         fights budget elites gold prices */
        {"floor1", 2,     8,     0,     10,  110},
        {"floor2", 3,     18,    25,    12,  160},
        {"floor3", 4,     26,    40,    14,  210},
    },
    .rungs = {HARDSHIP_NONE, HARDSHIP_EARLY_ELITES, HARDSHIP_REINFORCEMENTS, HARDSHIP_REGROWTH,
              HARDSHIP_SCARCITY, HARDSHIP_BOSS_UNBOUND},

    .wall_stun = 2,
    .lone_crash_damage = 2,
    .elite_stride_distance = 2,
    .shooter_distance = 5,
    .bolt_speed = 2,
    .elite_bolts = 3,
    .urn_damage = 2,
    .spike_damage = 1,
    .spike_period = 3,
    .regrowth_delay = 2,
    .regrowth_period = 1,
    .arrival_warning = 2,
    .arrival_distance = 3,
    .warden_stride = 2,
    .warden_calls = 3,
    .warden_rally = 1,
    .pillar_warning = 2,

    .clearance = 4,
    .ranged_start = 8,
    .proof_turns = 6,
    .stella_percent = 133,
    .easy_door_percent = 80,
    .bonus_turns_percent = 65,

    .rung_elite_percent = 75,
    .reinforcement_size = 2,
    .reinforcement_period = 3,
    .reinforcements_most = 4,
    .rung_price_percent = 150,
};
/* clang-format on */
