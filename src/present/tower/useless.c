#include "present/tower/words.h"

#include <stddef.h>

static bool has_full_slam(const struct tower *tower)
{
    return tower->traits[TRAIT_CHARGE_LEVELS] >= FULL_CHARGE;
}

static bool has_weak_slam(const struct tower *tower)
{
    const struct perk *const relics = tower_rules_of(tower)->relics;

    for (uint32_t relic = 0; relic < tower_rules_of(tower)->relic_count; relic++) {
        if (tower_holds(tower, relic) && relics[relic].effect == EFFECT_CHARGE &&
            relics[relic].amount < FULL_CHARGE)
            return true;
    }
    return !has_full_slam(tower) || tower->traits[TRAIT_CHARGE_RATE] < FULL_CHARGE;
}

static bool lies_ahead(const struct tower *tower, enum room_role role)
{
    for (struct place place = tower->plan.place; plan_advance(tower_rules_of(tower), &place);) {
        if (plan_role(tower_rules_of(tower), place) == role)
            return true;
    }
    return false;
}

static bool turn_count_buys_only_gold(const struct tower *tower)
{
    return (tower->triggers >> TRIGGER_SPEED_BONUS & 1U) == 0 &&
           !layout_has(&tower->layout, HARDSHIP_REINFORCEMENTS);
}

static bool would_change(const struct tower *tower, struct gift gift, enum trait trait)
{
    struct tower after = *tower;

    tower_grant(&after, gift);
    return after.traits[trait] != tower->traits[trait];
}

static const char *why_trait_is_useless(const struct tower *tower, struct gift gift,
                                        enum trait trait)
{
    static const char no_shop[] = "no shop lies ahead, to spend the gold in";

    switch (trait) {
    case TRAIT_FULL_SLAM_DAMAGE:
    case TRAIT_FULL_SLAM_REACH:
        return has_full_slam(tower) ? NULL : "you have no full slam";
    case TRAIT_CHARGE_RATE:
        return has_full_slam(tower) ? NULL : "you have only one charge level";
    case TRAIT_WEAK_SLAM_DAMAGE:
        return has_weak_slam(tower) ? NULL : "your charge skips level 1";
    case TRAIT_DASH_COOLDOWN:
        return would_change(tower, gift, trait) ? NULL : "your dash cannot be ready any sooner";
    case TRAIT_BONUS_GOLD:
        return lies_ahead(tower, ROOM_SHOP) ? NULL : no_shop;
    case TRAIT_BONUS_TURNS:
        return lies_ahead(tower, ROOM_SHOP) || !turn_count_buys_only_gold(tower) ? NULL : no_shop;
    default:
        return NULL;
    }
}

/* A perk with no trigger is judged by its first change, which is its main one. */
const char *tower_why_useless(const struct tower *tower, struct gift gift)
{
    const struct perk *const perk = perk_of_gift(tower_rules_of(tower), gift);

    if (tower_upgrade_at_limit(tower, gift))
        return "you hold them all";
    if (perk->trigger == TRIGGER_SPEED_BONUS)
        return lies_ahead(tower, ROOM_STELLA) ? NULL : "no speed bonus lies ahead";
    if (perk->trigger != TRIGGER_NONE)
        return NULL;
    return why_trait_is_useless(tower, gift, perk->changes[0].trait);
}
