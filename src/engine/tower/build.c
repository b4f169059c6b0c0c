/* What the player gains: traits, HP, charge, gold, upgrades, relics and kits. */
#include "engine/tower/turn.h"

static void add_changes(int32_t sums[TRAIT_COUNT], const struct perk *perk, int32_t times)
{
    for (uint32_t i = 0; i < CHANGES_MAX; i++)
        sums[perk->changes[i].trait] += perk->changes[i].amount * times;
}

static uint8_t clamp(int32_t value, int32_t least, int32_t most)
{
    if (value < least)
        return (uint8_t)least;
    return (uint8_t)(value < most ? value : most);
}

/* These stay at 1 or more, so that no mix of relics takes away a move or the last heart. */
static int32_t least_of(enum trait trait)
{
    return trait == TRAIT_MAX_HP || trait == TRAIT_DASH_RANGE || trait == TRAIT_DASH_COOLDOWN ||
           trait == TRAIT_CHARGE_LEVELS || trait == TRAIT_CHARGE_RATE ||
           trait == TRAIT_LIGHT_DAMAGE || trait == TRAIT_TOOL_KILLS;
}

/* Hearts gained are full. Hearts lost are the empty ones first. */
static void refresh_hearts(struct tower *tower)
{
    const int32_t own = clamp(tower->traits[TRAIT_MAX_HP] - tower->blood_paid, 1, INT8_MAX);
    const int32_t gained = own + tower->extra_hearts - tower->max_hp;

    tower->max_hp = (uint8_t)(own + tower->extra_hearts);
    tower->hp = clamp(tower->hp + (gained > 0 ? gained : 0), 0, tower->max_hp);
}

void build_refresh(struct tower *tower)
{
    const struct tower_rules *const rules = tower_rules_of(tower);
    int32_t sums[TRAIT_COUNT] = {0};

    add_changes(sums, &rules->kits[tower->kit], 1);
    add_changes(sums, &rules->tools[tower->tool], 1);
    for (uint32_t upgrade = 0; upgrade < rules->upgrade_count; upgrade++)
        add_changes(sums, &rules->upgrades[upgrade], tower->upgrades[upgrade]);
    tower->triggers = 0;
    for (uint32_t relic = 0; relic < rules->relic_count; relic++) {
        if (tower_holds(tower, relic)) {
            add_changes(sums, &rules->relics[relic], 1);
            tower->triggers |= UINT32_C(1) << rules->relics[relic].trigger;
        }
    }
    for (enum trait trait = 0; trait < TRAIT_COUNT; trait++)
        tower->traits[trait] = clamp(rules->traits[trait] + sums[trait], least_of(trait), INT8_MAX);
    refresh_hearts(tower);
}

void build_heal(struct turn *turn, uint32_t amount)
{
    struct tower *const tower = turn->tower;
    const uint8_t before = tower->hp;

    tower->hp = clamp(before + (int32_t)amount, 0, tower->max_hp);
    EMIT(turn, .kind = EVENT_HEAL, .to = tower->player, .amount = (uint32_t)(tower->hp - before));
}

void build_charge(struct turn *turn, uint32_t levels)
{
    struct tower *const tower = turn->tower;

    tower->charge = clamp(tower->charge + (int32_t)levels, 0, tower->traits[TRAIT_CHARGE_LEVELS]);
    EMIT(turn, .kind = EVENT_CHARGE, .to = tower->player, .amount = tower->charge);
}

void build_ready_dash(struct turn *turn)
{
    if (turn->tower->dash_wait == 0)
        return;
    turn->tower->dash_wait = 0;
    EMIT(turn, .kind = EVENT_DASH_READY, .to = turn->tower->player);
}

void build_earn_kit(struct turn *turn, enum kit kit)
{
    if ((turn->tower->kits_earned >> kit & 1) != 0)
        return;
    turn->tower->kits_earned |= (uint8_t)(1U << kit);
    EMIT(turn, .kind = EVENT_KIT_EARNED, .detail = (uint8_t)kit);
}

uint32_t tower_healing(const struct tower *tower, struct gift gift)
{
    return gift.heal == 0 ? 0U : (uint32_t)gift.heal + tower->traits[TRAIT_HEALING];
}

bool tower_upgrade_at_limit(const struct tower *tower, struct gift gift)
{
    return gift.kind == GIFT_UPGRADE &&
           tower->upgrades[gift.which] >= tower_rules_of(tower)->upgrades[gift.which].most;
}

static void receive_gold(struct turn *turn, uint32_t gold)
{
    turn->tower->gold += gold;
    EMIT(turn, .kind = EVENT_GOLD, .to = turn->tower->player, .amount = gold);
}

static void receive_upgrade(struct turn *turn, struct gift gift)
{
    struct tower *const tower = turn->tower;

    if (tower_upgrade_at_limit(tower, gift)) {
        receive_gold(turn, (uint32_t)turn->rules->upgrades[gift.which].price);
        return;
    }
    tower->upgrades[gift.which]++;
    build_refresh(tower);
    EMIT(turn, .kind = EVENT_UPGRADE, .detail = gift.which, .amount = tower->upgrades[gift.which]);
}

static void receive_relic(struct turn *turn, uint8_t relic)
{
    relic_set_add(&turn->tower->relics, relic);
    relic_set_add(&turn->tower->relics_met, relic);
    build_refresh(turn->tower);
    EMIT(turn, .kind = EVENT_RELIC, .detail = relic);
    if (turn->rules->relics[relic].trigger == TRIGGER_NEW_FLOOR)
        relics_fire(turn, TRIGGER_NEW_FLOOR, turn->tower->player);
}

static void receive_tool(struct turn *turn, uint8_t tool)
{
    turn->tower->tool = tool;
    build_refresh(turn->tower);
    EMIT(turn, .kind = EVENT_TOOL_GAINED, .detail = tool);
}

void build_receive(struct turn *turn, struct gift gift)
{
    if (gift.kind == GIFT_UPGRADE)
        receive_upgrade(turn, gift);
    if (gift.kind == GIFT_RELIC)
        receive_relic(turn, gift.which);
    if (gift.kind == GIFT_TOOL)
        receive_tool(turn, gift.which);
    if (gift.heal > 0)
        build_heal(turn, tower_healing(turn->tower, gift));
    if (gift.gold > 0)
        receive_gold(turn, gift.gold);
}

void tower_grant(struct tower *tower, struct gift gift)
{
    struct turn turn = turn_of(tower, NULL);

    build_receive(&turn, gift);
}
