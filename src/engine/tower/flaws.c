/* Why a relic or an upgrade would be of no use to the present build. */
#include "engine/tower/tower.h"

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

bool tower_lies_ahead(const struct tower *tower, enum room_role role)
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

static enum flaw flaw_of_trait(const struct tower *tower, struct gift gift, enum trait trait)
{
    switch (trait) {
    case TRAIT_FULL_SLAM_DAMAGE:
    case TRAIT_FULL_SLAM_REACH:
        return has_full_slam(tower) ? FLAW_NONE : FLAW_NO_FULL_SLAM;
    case TRAIT_CHARGE_RATE:
        return has_full_slam(tower) ? FLAW_NONE : FLAW_ONE_LEVEL;
    case TRAIT_WEAK_SLAM_DAMAGE:
        return has_weak_slam(tower) ? FLAW_NONE : FLAW_NO_WEAK_SLAM;
    case TRAIT_DASH_COOLDOWN:
        return would_change(tower, gift, trait) ? FLAW_NONE : FLAW_DASH_AT_BEST;
    case TRAIT_TOOL_KILLS:
        return tower->tool == TOOL_NONE || would_change(tower, gift, trait) ? FLAW_NONE
                                                                            : FLAW_TOOL_AT_BEST;
    case TRAIT_BONUS_GOLD:
        return tower_lies_ahead(tower, ROOM_SHOP) ? FLAW_NONE : FLAW_NO_SHOP;
    case TRAIT_BONUS_TURNS:
        return tower_lies_ahead(tower, ROOM_SHOP) || !turn_count_buys_only_gold(tower)
                   ? FLAW_NONE
                   : FLAW_NO_SHOP;
    default:
        return FLAW_NONE;
    }
}

/* A perk with no trigger is judged by its first change, which is its main one. */
enum flaw tower_flaw_of(const struct tower *tower, struct gift gift)
{
    const struct perk *const perk = perk_of_gift(tower_rules_of(tower), gift);

    if (tower_upgrade_at_limit(tower, gift))
        return FLAW_AT_LIMIT;
    if (gift.kind == GIFT_TOOL)
        return FLAW_NONE;
    if ((perk->tags & TAG_TOOL) != 0 && tower->tool == TOOL_NONE && tower->rooms_cleared > 1)
        return FLAW_NO_TOOL;
    if (perk->trigger == TRIGGER_SPEED_BONUS)
        return tower_lies_ahead(tower, ROOM_STELLA) ? FLAW_NONE : FLAW_NO_BONUS;
    if (perk->trigger != TRIGGER_NONE)
        return FLAW_NONE;
    return flaw_of_trait(tower, gift, perk->changes[0].trait);
}

struct gift tower_chest_gift(const struct tower *tower, struct gift gift)
{
    const struct tower_rules *const rules = tower_rules_of(tower);

    if (!rules->vets_offers || gift.kind != GIFT_UPGRADE || tower_flaw_of(tower, gift) == FLAW_NONE)
        return gift;
    return (struct gift){.kind = GIFT_GOLD, .gold = (uint8_t)rules->upgrades[gift.which].price};
}
