/* The player's side of rules 2: kits, upgrades, relics, rewards and rooms. Part of rules2.c. */
#ifndef ENGINE_TOWER_RULES2_BUILDS_H
#define ENGINE_TOWER_RULES2_BUILDS_H

/* clang-format off */
#define RULES2_BUILDS \
    .traits = { \
        [TRAIT_MAX_HP] = 5, \
        [TRAIT_LIGHT_DAMAGE] = 1, \
        [TRAIT_STUNNED_BONUS] = 1, \
        [TRAIT_LUNGE_REACH] = 1, \
        [TRAIT_DASH_RANGE] = 3, \
        [TRAIT_DASH_COOLDOWN] = 4, \
        [TRAIT_CHARGE_LEVELS] = 2, \
        [TRAIT_CHARGE_RATE] = 1, \
        [TRAIT_WEAK_SLAM_DAMAGE] = 1, \
        [TRAIT_FULL_SLAM_DAMAGE] = 4, \
        [TRAIT_FULL_SLAM_REACH] = 1, \
        [TRAIT_FULL_SLAM_PUSHES] = 1, \
        [TRAIT_BONUS_TURNS] = 7, \
        [TRAIT_BONUS_GOLD] = 4, \
    }, \
 \
    .kit_count = 4, \
    .kits = { \
        [KIT_PILGRIM] = {"pilgrim", "Pilgrim", "Every verb, with nothing traded away.", .tags = 0}, \
        [KIT_DUELIST] = {"duelist", "Duelist", \
            "A lunge deals {1} more and you have {3} HP more, but there is no second charge level.", \
            TAG_LUNGE, .changes = {{TRAIT_LUNGE_BONUS, 2}, {TRAIT_CHARGE_LEVELS, -1}, \
                                   {TRAIT_MAX_HP, 1}}}, \
        [KIT_RUNNER] = {"runner", "Runner", \
            "The dash is ready {1} turns sooner, but you have {2} HP less.", \
            TAG_DASH, .changes = {{TRAIT_DASH_COOLDOWN, -2}, {TRAIT_MAX_HP, -1}}}, \
        [KIT_BREAKER] = {"breaker", "Breaker", \
            "A step keeps the charge, but the dash is {2} tile shorter and {3} turn slower.", \
            TAG_SLAM, .changes = {{TRAIT_STEP_KEEPS_CHARGE, 1}, {TRAIT_DASH_RANGE, -1}, \
                                  {TRAIT_DASH_COOLDOWN, 1}}}, \
    }, \
 \
    .upgrade_count = 7, \
    .upgrades = { \
        {"heart", "Heart", "Gain {1} maximum HP.", \
            TAG_SAFETY, {{TRAIT_MAX_HP, 1}}, .price = 12, .most = 3}, \
        {"boots", "Boots", "The dash is ready {1} turn sooner.", \
            TAG_DASH, {{TRAIT_DASH_COOLDOWN, -1}}, .price = 10, .most = 2}, \
        {"maul", "Maul", "A full slam deals {1} more.", \
            TAG_SLAM, {{TRAIT_FULL_SLAM_DAMAGE, 1}}, .price = 8, .most = 3}, \
        {"knuckle", "Knuckle", "A slam at level 1 deals {1} more.", \
            TAG_SLAM, {{TRAIT_WEAK_SLAM_DAMAGE, 1}}, .price = 12, .most = 2}, \
        {"awl", "Awl", "A light attack deals {1} more to a stunned enemy.", \
            TAG_LUNGE, {{TRAIT_STUNNED_BONUS, 1}}, .price = 8, .most = 3}, \
        {"sandglass", "Sandglass", \
            "Each room's turn count is {1} longer, and its bonus {2} gold more.", \
            0, {{TRAIT_BONUS_TURNS, 3}, {TRAIT_BONUS_GOLD, 1}}, .price = 6, .most = 3}, \
        {"salve", "Salve", "Chests and goods heal {1} more.", \
            TAG_SAFETY, {{TRAIT_HEALING, 1}}, .price = 8, .most = 2}, \
    }, \
 \
    .relic_count = 26, \
    .relics = { \
        {"wake", "Wake", \
            "The dash passes through enemies, and deals {1} to each.", \
            TAG_DASH, {{TRAIT_DASH_DAMAGE, 1}}, .price = 16}, \
        {"long-stride", "Long Stride", \
            "The dash goes {1} further, and gains {n} charge when it crosses a gap.", \
            TAG_DASH, {{TRAIT_DASH_RANGE, 2}}, TRIGGER_GAP_CROSSED, EFFECT_CHARGE, 2, .price = 12}, \
        {"ram", "Ram", \
            "A dash that ends facing an enemy stuns it for {n} turns.", \
            TAG_DASH, {{0}}, TRIGGER_DASH_AT_ENEMY, EFFECT_STUN, 2, .price = 14}, \
        {"tailwind", "Tailwind", \
            "Any kill of yours makes the dash ready, and it is ready {1} turn sooner.", \
            TAG_DASH, {{TRAIT_DASH_COOLDOWN, -1}}, TRIGGER_KILL, EFFECT_READY_DASH, .price = 14}, \
        {"dynamo", "Dynamo", \
            "Each dash in a fight gains {n} charge.", \
            TAG_DASH | TAG_SLAM, {{0}}, TRIGGER_DASH, EFFECT_CHARGE, 1, .price = 16}, \
        {"cinder-heels", "Cinder Heels", \
            "A dash deals {n} to each enemy next to where it ends.", \
            TAG_DASH, {{0}}, TRIGGER_DASH, EFFECT_HIT_BESIDE, 2, .price = 16}, \
 \
        {"skewer", "Skewer", \
            "A lunge deals {2} more, and also hits {1} tile behind its target.", \
            TAG_LUNGE, {{TRAIT_LUNGE_PIERCE, 1}, {TRAIT_LUNGE_BONUS, 1}}, .price = 16}, \
        {"riposte", "Riposte", \
            "A light attack on a marking enemy deals {1} more, and cancels the mark.", \
            TAG_LUNGE, {{TRAIT_MARKING_BONUS, 1}}, TRIGGER_LIGHT_HIT, EFFECT_CANCEL, .price = 18}, \
        {"pike", "Pike", \
            "A lunge deals {2} more, and reaches {1} tile further, over gaps too.", \
            TAG_LUNGE, {{TRAIT_LUNGE_REACH, 1}, {TRAIT_LUNGE_BONUS, 1}}, .price = 16}, \
        {"scythe", "Scythe", \
            "A light attack also deals {1} on both sides of its target.", \
            TAG_LUNGE, {{TRAIT_SWEEP_DAMAGE, 2}}, .price = 14}, \
        {"pommel", "Pommel", \
            "A lunge stuns its target for {n} turns.", \
            TAG_LUNGE, {{0}}, TRIGGER_LUNGE, EFFECT_STUN, 2, .price = 16}, \
        {"bloodrush", "Bloodrush", \
            "A kill with a light attack gains {n} charge.", \
            TAG_LUNGE | TAG_SLAM, {{0}}, TRIGGER_LIGHT_KILL, EFFECT_CHARGE, 2, .price = 16}, \
 \
        {"quake", "Quake", \
            "A full slam reaches {1} tile further, but no longer pushes.", \
            TAG_SLAM, {{TRAIT_FULL_SLAM_REACH, 1}, {TRAIT_FULL_SLAM_PUSHES, -1}}, .price = 18}, \
        {"mirror", "Mirror", \
            "Bolts bounce off a charge, for {1}. At level 2 it turns a laser too, and is used up. " \
            "You lose {2} maximum HP.", \
            TAG_SLAM, {{TRAIT_REFLECT_DAMAGE, 1}, {TRAIT_MAX_HP, -1}}, .price = 12}, \
        {"anvil", "Anvil", \
            "A slam deals {1} more to an enemy that its push cannot move.", \
            TAG_SLAM, {{TRAIT_CRASH_DAMAGE, 2}}, .price = 12}, \
        {"echo", "Echo", \
            "A slam that kills gives back {n} charge.", \
            TAG_SLAM, {{0}}, TRIGGER_SLAM_KILL, EFFECT_CHARGE, 2, .price = 14}, \
        {"bell", "Bell", \
            "A slam stuns all that it hits for {1} turn.", \
            TAG_SLAM, {{TRAIT_SLAM_STUN, 1}}, .price = 16}, \
        {"powder-horn", "Powder Horn", \
            "Once a turn, an enemy that you kill bursts, for {n} to the enemies around it.", \
            TAG_LUNGE | TAG_DASH, {{0}}, TRIGGER_KILL, EFFECT_HIT_AROUND, 3, .price = 14}, \
 \
        {"last-ember", "Last Ember", \
            "Once, survive a killing blow, and the rest of that turn, on 1 HP.", \
            TAG_SAFETY, {{TRAIT_LIVES, 1}}, .price = 16}, \
        {"aegis", "Aegis", \
            "The first blow that would hurt you on each floor is turned aside.", \
            TAG_SAFETY, {{0}}, TRIGGER_NEW_FLOOR, EFFECT_WARD, 1, .price = 18}, \
        {"thorn-crown", "Thorn Crown", \
            "When you are hurt, the enemies around you are stunned for {n} turns. Gain {1} maximum HP.", \
            TAG_SAFETY, {{TRAIT_MAX_HP, 1}}, TRIGGER_HURT, EFFECT_STUN_AROUND, 2, .price = 16}, \
        {"laurel", "Laurel", \
            "The speed bonus also heals {n}.", \
            TAG_SAFETY, {{0}}, TRIGGER_SPEED_BONUS, EFFECT_HEAL, 1, .price = 18}, \
 \
        {"blood-price", "Blood Price", \
            "In a shop, what you cannot afford costs {1} maximum HP instead. Gain {2} maximum HP.", \
            TAG_BARGAIN, {{TRAIT_BLOOD_PRICE, 1}, {TRAIT_MAX_HP, 1}}, .price = 10}, \
        {"glass-dagger", "Glass Dagger", \
            "Light attacks deal {1} more, but you lose {2} maximum HP.", \
            TAG_BARGAIN | TAG_LUNGE, {{TRAIT_LIGHT_DAMAGE, 1}, {TRAIT_MAX_HP, -1}}, .price = 14}, \
        {"lodestone", "Lodestone", \
            "Charging gains {1} more level, but the dash is ready {2} turns later.", \
            TAG_BARGAIN | TAG_SLAM, {{TRAIT_CHARGE_RATE, 1}, {TRAIT_DASH_COOLDOWN, 2}}, \
            .price = 14}, \
        {"gilded-chain", "Gilded Chain", \
            "The speed bonus is {1} gold more, but each turn count is {2} shorter.", \
            TAG_BARGAIN, {{TRAIT_BONUS_GOLD, 10}, {TRAIT_BONUS_TURNS, -2}}, .price = 8}, \
    }, \
 \
    .rooms = tower_rooms, \
    .room_count = 38, \
    .doors = 2, \
    .chest_heal = 3, \
    .chest_heal_gold = 3, \
    .clear_gold = 3, \
    .shop_heal = 3, \
    .shop_heal_price = 4, \
    .feat_slam_kills = 3
/* clang-format on */

#endif
