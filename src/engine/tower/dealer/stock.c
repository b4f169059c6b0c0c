/* What lies on a room's pedestals: the seed's offers, less any that this build could not use. */
#include "engine/tower/dealer/deal.h"

static bool has_shots(const struct tower_rules *rules, const struct plan *plan)
{
    for (uint32_t kind = 0; kind < ENEMY_KINDS_MAX; kind++) {
        if (plan->enemies[kind] > 0 && !tower_is_boss(rules, kind) &&
            rules->enemies[kind].class->volley != NULL)
            return true;
    }
    return false;
}

static bool shots_lie_ahead(const struct tower *tower)
{
    const struct tower_rules *const rules = tower_rules_of(tower);

    for (struct place place = tower->plan.place; plan_advance(rules, &place);) {
        const struct plan plan = plan_at(&tower->layout, place);

        if (has_shots(rules, &plan))
            return true;
    }
    return false;
}

static bool need_is_met(const struct tower *tower, enum need need)
{
    switch (need) {
    case NEED_CROWD:
        return tower_lies_ahead(tower, ROOM_STELLA);
    case NEED_SHOTS:
        return shots_lie_ahead(tower);
    case NEED_SHOP:
        return tower_lies_ahead(tower, ROOM_SHOP);
    default:
        return true;
    }
}

static bool is_worth_offering(const struct tower *tower, struct gift gift)
{
    const struct perk *const perk = perk_of_gift(tower_rules_of(tower), gift);

    if (gift.kind == GIFT_RELIC && tower_holds(tower, gift.which))
        return false;
    return perk == NULL ||
           (tower_flaw_of(tower, gift) == FLAW_NONE && need_is_met(tower, perk->need));
}

static bool has_twin(const struct gift *offers, uint32_t count, uint32_t index)
{
    for (uint32_t i = 0; i < count; i++) {
        if (i != index && offers[i].kind == offers[index].kind &&
            offers[i].which == offers[index].which)
            return true;
    }
    return false;
}

/* The first choice comes before the first chest, and should suit the tool that is in it. */
static struct tower with_first_tool(const struct tower *tower)
{
    struct tower soon = *tower;

    if (tower->plan.place.floor == 1 && tower->plan.role == ROOM_START)
        tower_grant(&soon, plan_tool(&tower->layout, 0));
    return soon;
}

/* The last offers give way first, so that a stall keeps the good that it is known for. */
static void vet(const struct tower *now, struct gift *offers, uint32_t count)
{
    const struct tower soon = with_first_tool(now);
    const struct tower *const tower = &soon;

    for (uint32_t i = count; i-- > 0;) {
        const struct gift first = offers[i];

        for (uint32_t nth = 1; offers[i].kind != GIFT_NONE &&
                               (!is_worth_offering(tower, offers[i]) || has_twin(offers, count, i));
             nth++)
            offers[i] = plan_other_offer(&tower->layout, first, nth);
    }
}

static struct item item_for(const struct tower *tower, struct point at, struct gift offer)
{
    const struct plan *const plan = &tower->plan;
    struct item item = {.at = at, .kind = ITEM_GOOD, .gift = offer};

    if (plan->reward.kind != GIFT_NONE)
        return (struct item){.at = at, .kind = ITEM_CHEST, .gift = plan->reward};
    if (offer.kind == GIFT_NONE)
        return (struct item){0};
    if (plan->role != ROOM_SHOP && plan->stall == STALL_NONE)
        item.kind = ITEM_RELIC;
    else if (plan->stall == STALL_BARGAIN && offer.kind == GIFT_RELIC)
        item.blood = (uint8_t)tower_rules_of(tower)->bargain_blood;
    else
        item.price = (uint8_t)plan_price(&tower->layout, plan->place.floor, offer);
    return item;
}

void stock_room(const struct tower *tower, struct item *items, const struct point *pedestals,
                uint32_t count)
{
    struct gift offers[TOWER_PEDESTALS_MAX] = {0};

    for (uint32_t i = 0; i < count; i++)
        offers[i] = plan_offer(&tower->layout, &tower->plan, i);
    if (tower_rules_of(tower)->vets_offers)
        vet(tower, offers, count);
    for (uint32_t i = 0; i < count; i++)
        items[i] = item_for(tower, pedestals[i], offers[i]);
}
