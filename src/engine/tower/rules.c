#include "engine/tower/rules.h"

#include <stddef.h>

#include "engine/name.h"

/* clang-format off */
static const struct tower_rules first_rules = {
    .traits = {
        [TRAIT_MAX_HP] = 5,
        [TRAIT_LIGHT_DAMAGE] = 1,
        [TRAIT_STUNNED_BONUS] = 1,
        [TRAIT_LUNGE_REACH] = 1,
        [TRAIT_DASH_RANGE] = 3,
        [TRAIT_DASH_COOLDOWN] = 4,
        [TRAIT_CHARGE_LEVELS] = 2,
        [TRAIT_CHARGE_RATE] = 1,
        [TRAIT_WEAK_SLAM_DAMAGE] = 1,
        [TRAIT_FULL_SLAM_DAMAGE] = 4,
        [TRAIT_FULL_SLAM_REACH] = 1,
        [TRAIT_FULL_SLAM_PUSHES] = 1,
        [TRAIT_BONUS_TURNS] = 7,
        [TRAIT_BONUS_GOLD] = 4,
    },

    .kits = {
        [KIT_PILGRIM] = {"pilgrim", "Pilgrim", "Every verb, with nothing traded away.", .tags = 0},
        [KIT_DUELIST] = {"duelist", "Duelist",
            "A lunge deals {1} more and you have {3} HP more, but there is no second charge level.",
            TAG_LUNGE, .changes = {{TRAIT_LUNGE_BONUS, 2}, {TRAIT_CHARGE_LEVELS, -1},
                                   {TRAIT_MAX_HP, 1}}},
        [KIT_RUNNER] = {"runner", "Runner",
            "The dash is ready {1} turns sooner, but you have {2} HP less.",
            TAG_DASH, .changes = {{TRAIT_DASH_COOLDOWN, -2}, {TRAIT_MAX_HP, -1}}},
        [KIT_BREAKER] = {"breaker", "Breaker",
            "A step keeps the charge, but the dash is {2} tile shorter and {3} turn slower.",
            TAG_SLAM, .changes = {{TRAIT_STEP_KEEPS_CHARGE, 1}, {TRAIT_DASH_RANGE, -1},
                                  {TRAIT_DASH_COOLDOWN, 1}}},
    },

    .upgrades = {
        [UPGRADE_HEART] = {"heart", "Heart", "Gain {1} maximum HP.",
            TAG_SAFETY, {{TRAIT_MAX_HP, 1}}, .price = 12, .most = 3},
        [UPGRADE_BOOTS] = {"boots", "Boots", "The dash is ready {1} turn sooner.",
            TAG_DASH, {{TRAIT_DASH_COOLDOWN, -1}}, .price = 10, .most = 2},
        [UPGRADE_MAUL] = {"maul", "Maul", "A full slam deals {1} more.",
            TAG_SLAM, {{TRAIT_FULL_SLAM_DAMAGE, 1}}, .price = 8, .most = 3},
        [UPGRADE_KNUCKLE] = {"knuckle", "Knuckle", "A slam at level 1 deals {1} more.",
            TAG_SLAM, {{TRAIT_WEAK_SLAM_DAMAGE, 1}}, .price = 12, .most = 2},
        [UPGRADE_AWL] = {"awl", "Awl", "A light attack deals {1} more to a stunned enemy.",
            TAG_LUNGE, {{TRAIT_STUNNED_BONUS, 1}}, .price = 8, .most = 3},
        [UPGRADE_SANDGLASS] = {"sandglass", "Sandglass",
            "Each room's turn count is {1} longer, and its bonus {2} gold more.",
            0, {{TRAIT_BONUS_TURNS, 3}, {TRAIT_BONUS_GOLD, 1}}, .price = 6, .most = 3},
        [UPGRADE_SALVE] = {"salve", "Salve", "Chests and goods heal {1} more.",
            TAG_SAFETY, {{TRAIT_HEALING, 1}}, .price = 8, .most = 2},
    },

    .relics = {
        [RELIC_WAKE] = {"wake", "Wake",
            "The dash passes through enemies, and deals {1} to each.",
            TAG_DASH, {{TRAIT_DASH_DAMAGE, 1}}, .price = 16},
        [RELIC_LONG_STRIDE] = {"long-stride", "Long Stride",
            "The dash goes {1} further, and gains {n} charge when it crosses a gap.",
            TAG_DASH, {{TRAIT_DASH_RANGE, 2}}, TRIGGER_GAP_CROSSED, EFFECT_CHARGE, 2, .price = 12},
        [RELIC_RAM] = {"ram", "Ram",
            "A dash that ends facing an enemy stuns it for {n} turns.",
            TAG_DASH, {{0}}, TRIGGER_DASH_AT_ENEMY, EFFECT_STUN, 2, .price = 14},
        [RELIC_TAILWIND] = {"tailwind", "Tailwind",
            "Any kill of yours makes the dash ready, and it is ready {1} turn sooner.",
            TAG_DASH, {{TRAIT_DASH_COOLDOWN, -1}}, TRIGGER_KILL, EFFECT_READY_DASH, .price = 14},
        [RELIC_DYNAMO] = {"dynamo", "Dynamo",
            "Each dash in a fight gains {n} charge.",
            TAG_DASH | TAG_SLAM, {{0}}, TRIGGER_DASH, EFFECT_CHARGE, 1, .price = 16},
        [RELIC_CINDER_HEELS] = {"cinder-heels", "Cinder Heels",
            "A dash deals {n} to each enemy next to where it ends.",
            TAG_DASH, {{0}}, TRIGGER_DASH, EFFECT_HIT_BESIDE, 2, .price = 16},

        [RELIC_SKEWER] = {"skewer", "Skewer",
            "A lunge deals {2} more, and also hits {1} tile behind its target.",
            TAG_LUNGE, {{TRAIT_LUNGE_PIERCE, 1}, {TRAIT_LUNGE_BONUS, 1}}, .price = 16},
        [RELIC_RIPOSTE] = {"riposte", "Riposte",
            "A light attack on a marking enemy deals {1} more, and cancels the mark.",
            TAG_LUNGE, {{TRAIT_MARKING_BONUS, 1}}, TRIGGER_LIGHT_HIT, EFFECT_CANCEL, .price = 18},
        [RELIC_PIKE] = {"pike", "Pike",
            "A lunge deals {2} more, and reaches {1} tile further, over gaps too.",
            TAG_LUNGE, {{TRAIT_LUNGE_REACH, 1}, {TRAIT_LUNGE_BONUS, 1}}, .price = 16},
        [RELIC_SCYTHE] = {"scythe", "Scythe",
            "A light attack also deals {1} on both sides of its target.",
            TAG_LUNGE, {{TRAIT_SWEEP_DAMAGE, 2}}, .price = 14},
        [RELIC_POMMEL] = {"pommel", "Pommel",
            "A lunge stuns its target for {n} turns.",
            TAG_LUNGE, {{0}}, TRIGGER_LUNGE, EFFECT_STUN, 2, .price = 16},
        [RELIC_BLOODRUSH] = {"bloodrush", "Bloodrush",
            "A kill with a light attack gains {n} charge.",
            TAG_LUNGE | TAG_SLAM, {{0}}, TRIGGER_LIGHT_KILL, EFFECT_CHARGE, 2, .price = 16},

        [RELIC_QUAKE] = {"quake", "Quake",
            "A full slam reaches {1} tile further, but no longer pushes.",
            TAG_SLAM, {{TRAIT_FULL_SLAM_REACH, 1}, {TRAIT_FULL_SLAM_PUSHES, -1}}, .price = 18},
        [RELIC_MIRROR] = {"mirror", "Mirror",
            "Bolts bounce off a charge, for {1}. At level 2 it turns a laser too, and is used up. "
            "You lose {2} maximum HP.",
            TAG_SLAM, {{TRAIT_REFLECT_DAMAGE, 1}, {TRAIT_MAX_HP, -1}}, .price = 12},
        [RELIC_ANVIL] = {"anvil", "Anvil",
            "A slam deals {1} more to an enemy that its push cannot move.",
            TAG_SLAM, {{TRAIT_CRASH_DAMAGE, 2}}, .price = 12},
        [RELIC_ECHO] = {"echo", "Echo",
            "A slam that kills gives back {n} charge.",
            TAG_SLAM, {{0}}, TRIGGER_SLAM_KILL, EFFECT_CHARGE, 2, .price = 14},
        [RELIC_BELL] = {"bell", "Bell",
            "A slam stuns all that it hits for {1} turn.",
            TAG_SLAM, {{TRAIT_SLAM_STUN, 1}}, .price = 16},
        [RELIC_POWDER_HORN] = {"powder-horn", "Powder Horn",
            "Once a turn, an enemy that you kill bursts, for {n} to the enemies around it.",
            TAG_LUNGE | TAG_DASH, {{0}}, TRIGGER_KILL, EFFECT_HIT_AROUND, 3, .price = 14},

        [RELIC_LAST_EMBER] = {"last-ember", "Last Ember",
            "Once, survive a killing blow, and the rest of that turn, on 1 HP.",
            TAG_SAFETY, {{TRAIT_LIVES, 1}}, .price = 16},
        [RELIC_AEGIS] = {"aegis", "Aegis",
            "The first blow that would hurt you on each floor is turned aside.",
            TAG_SAFETY, {{0}}, TRIGGER_NEW_FLOOR, EFFECT_WARD, 1, .price = 18},
        [RELIC_THORN_CROWN] = {"thorn-crown", "Thorn Crown",
            "When you are hurt, the enemies around you are stunned for {n} turns. Gain {1} maximum HP.",
            TAG_SAFETY, {{TRAIT_MAX_HP, 1}}, TRIGGER_HURT, EFFECT_STUN_AROUND, 2, .price = 16},
        [RELIC_LAUREL] = {"laurel", "Laurel",
            "The speed bonus also heals {n}.",
            TAG_SAFETY, {{0}}, TRIGGER_SPEED_BONUS, EFFECT_HEAL, 1, .price = 18},

        [RELIC_BLOOD_PRICE] = {"blood-price", "Blood Price",
            "In a shop, what you cannot afford costs {1} maximum HP instead. Gain {2} maximum HP.",
            TAG_BARGAIN, {{TRAIT_BLOOD_PRICE, 1}, {TRAIT_MAX_HP, 1}}, .price = 10},
        [RELIC_GLASS_DAGGER] = {"glass-dagger", "Glass Dagger",
            "Light attacks deal {1} more, but you lose {2} maximum HP.",
            TAG_BARGAIN | TAG_LUNGE, {{TRAIT_LIGHT_DAMAGE, 1}, {TRAIT_MAX_HP, -1}}, .price = 14},
        [RELIC_LODESTONE] = {"lodestone", "Lodestone",
            "Charging gains {1} more level, but the dash is ready {2} turns later.",
            TAG_BARGAIN | TAG_SLAM, {{TRAIT_CHARGE_RATE, 1}, {TRAIT_DASH_COOLDOWN, 2}},
            .price = 14},
        [RELIC_GILDED_CHAIN] = {"gilded-chain", "Gilded Chain",
            "The speed bonus is {1} gold more, but each turn count is {2} shorter.",
            TAG_BARGAIN, {{TRAIT_BONUS_GOLD, 10}, {TRAIT_BONUS_TURNS, -2}}, .price = 8},
    },

    .enemies = {
        /*                              hp cost elite damage warning rest weights most */
        [ENEMY_WANDERER] = {"wanderer", 2, 2,   3,    1,     1,      1,   8, 10,  12},
        [ENEMY_BULL]     = {"bull",     6, 4,   5,    2,     1,      1,   3, 5,   3},
        [ENEMY_SHOOTER]  = {"shooter",  1, 3,   4,    1,     1,      0,   3, 1,   2},
        [ENEMY_SNIPER]   = {"sniper",   1, 3,   4,    3,     2,      3,   2, 1,   2},
        [ENEMY_WARDEN]   = {"warden",  16, 0,   0,    0,     2,      2,   0, 0,   1},
    },

    .patterns = {
        /*                          damage size */
        [PATTERN_RING]  = {"ring",  3,     2},
        [PATTERN_RUSH]  = {"rush",  3,     3},
        [PATTERN_FAN]   = {"fan",   2,     5},
        [PATTERN_CROSS] = {"cross", 3,     2},
    },

    .floors = {
        /*         fights budget elites gold prices */
        {"floor1", 2,     8,     0,     10,  110},
        {"floor2", 3,     18,    25,    12,  160},
        {"floor3", 4,     26,    40,    14,  210},
    },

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
    .chest_heal = 3,
    .chest_heal_gold = 3,
    .clear_gold = 3,
    .shop_heal = 3,
    .shop_heal_price = 4,

    .rung_elite_percent = 75,
    .reinforcement_size = 2,
    .reinforcement_period = 3,
    .reinforcements_most = 4,
    .rung_price_percent = 150,

    .feat_slam_kills = 3,
    .room_count = 38,
};
/* clang-format on */

const struct tower_rules *tower_rules_numbered(uint32_t number)
{
    return number == 1 ? &first_rules : NULL;
}

uint32_t perk_find(const struct perk *rows, uint32_t count, const char *key)
{
    uint32_t row = 0;

    while (row < count && !name_matches(key, rows[row].key))
        row++;
    return row;
}
