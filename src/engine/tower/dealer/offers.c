/* Relics, tools and goods. Relics come from one shuffled deck, in which each offer has its slot. */
#include "engine/tower/dealer/plan.h"

enum {
    CHOICE_RELICS = 3,
    SHOP_GOODS = 4,
    STALL_GOODS = 3,
    BARGAIN_RELICS = 2,
};

/* A tool takes the place of one of a shop's relics. */
static uint32_t shop_relics(const struct tower_rules *rules)
{
    return tower_has_tools(rules) ? 1 : 2;
}

/* The slots are the first choice, each floor's shop and Stella, the bargain, then objectives. */
static uint32_t first_slot_on(const struct tower_rules *rules, uint32_t floor)
{
    return CHOICE_RELICS + (floor - 1) * (shop_relics(rules) + CHOICE_RELICS);
}

static uint32_t objective_slot(const struct tower_rules *rules, struct place place)
{
    return first_slot_on(rules, TOWER_SUMMIT) + (rules->bargain_blood > 0 ? BARGAIN_RELICS : 0) +
           plan_objectives_before(rules, place);
}

/* The rest of the deck is spare. */
static uint32_t slot_count(const struct tower_rules *rules)
{
    return objective_slot(rules, (struct place){.floor = TOWER_SUMMIT});
}

/* The first choice has relics of three families, so that several builds can start. */
static void shuffle_relics(const struct layout *layout, uint8_t deck[RELICS_MAX])
{
    uint8_t families[] = {TAG_DASH, TAG_LUNGE, TAG_SLAM, TAG_TOOL};
    const uint32_t count = layout->rules->relic_count;
    struct stream stream = stream_for(layout->seed, PURPOSE_TOWER_OFFER, STREAM_RELICS);

    for (uint32_t relic = 0; relic < count; relic++)
        deck[relic] = (uint8_t)relic;
    stream_shuffle(&stream, deck, count);
    if (tower_has_tools(layout->rules))
        stream_shuffle(&stream, families, sizeof families);
    for (uint32_t slot = 0; slot < CHOICE_RELICS; slot++) {
        uint32_t found = slot;

        while (layout->rules->relics[deck[found]].tags != families[slot])
            found++;

        const uint8_t relic = deck[found];

        deck[found] = deck[slot];
        deck[slot] = relic;
    }
    stream_shuffle(&stream, &deck[CHOICE_RELICS], count - CHOICE_RELICS);
}

static bool is_barred(const struct tower_rules *rules, uint32_t relic)
{
    return relic_set_has(&rules->forced_relics, relic) ||
           relic_set_has(&rules->withheld_relics, relic);
}

/* A barred relic is replaced by one that the run would not show, so no other offer changes. */
static struct gift relic_in_slot(const struct layout *layout, uint32_t slot)
{
    const struct tower_rules *const rules = layout->rules;
    uint8_t deck[RELICS_MAX] = {0};
    uint32_t spare = slot_count(rules);

    shuffle_relics(layout, deck);
    for (uint32_t i = 0; i <= slot; i++) {
        while (is_barred(rules, deck[i]) && spare < rules->relic_count)
            deck[i] = deck[spare++];
    }
    if (is_barred(rules, deck[slot]))
        return (struct gift){.kind = GIFT_NONE};
    return (struct gift){.kind = GIFT_RELIC, .which = deck[slot]};
}

/* Each tool is offered once: in the first chest, in the three shops, and at the forge. */
struct gift plan_tool(const struct layout *layout, uint32_t index)
{
    struct stream stream = stream_for(layout->seed, PURPOSE_TOWER_OFFER, STREAM_TOOLS);
    uint8_t order[] = {TOOL_SPEAR, TOOL_HOOK, TOOL_SHOVE, TOOL_SWAP, TOOL_URN};

    stream_shuffle(&stream, order, sizeof order);
    return (struct gift){.kind = GIFT_TOOL, .which = order[index]};
}

static struct gift any_upgrade(const struct layout *layout, struct place place)
{
    struct stream stream = plan_stream(layout, PURPOSE_TOWER_OFFER, place);

    return (struct gift){.kind = GIFT_UPGRADE,
                         .which = (uint8_t)stream_below(&stream, layout->rules->upgrade_count)};
}

static struct gift shop_good(const struct layout *layout, struct place place, uint32_t index)
{
    if (index == 0)
        return (struct gift){.kind = GIFT_HEAL, .heal = (uint8_t)layout->rules->shop_heal};
    if (index == 1)
        return any_upgrade(layout, place);
    if (index - 2 < shop_relics(layout->rules))
        return relic_in_slot(layout, first_slot_on(layout->rules, place.floor) + index - 2);
    return plan_tool(layout, place.floor);
}

static struct gift stall_good(const struct layout *layout, const struct plan *plan, uint32_t index)
{
    const struct tower_rules *const rules = layout->rules;
    const bool forge = plan->stall == STALL_FORGE;

    if (index == 0)
        return (struct gift){.kind = GIFT_UPGRADE,
                             .which = forge ? rules->forge_upgrade : rules->bargain_upgrade};
    if (!forge)
        return relic_in_slot(layout, first_slot_on(rules, TOWER_SUMMIT) + index - 1);
    return index == 1 ? any_upgrade(layout, plan->place) : plan_tool(layout, TOWER_SUMMIT);
}

struct gift plan_offer(const struct layout *layout, const struct plan *plan, uint32_t index)
{
    const struct tower_rules *const rules = layout->rules;
    const struct place place = plan->place;

    if (plan->role == ROOM_SHOP && index < SHOP_GOODS)
        return shop_good(layout, place, index);
    if (plan->stall != STALL_NONE && index < STALL_GOODS)
        return stall_good(layout, plan, index);
    if (plan->objective != OBJECTIVE_NONE && index == 0)
        return relic_in_slot(layout, objective_slot(rules, place));
    if (plan->role == ROOM_START && place.floor == 1 && index < CHOICE_RELICS)
        return relic_in_slot(layout, index);
    if (plan->role == ROOM_STELLA && index < CHOICE_RELICS)
        return relic_in_slot(layout,
                             first_slot_on(rules, place.floor) + shop_relics(rules) + index);
    return (struct gift){.kind = GIFT_NONE};
}

/* Each slot starts at a spare relic of its own, so that a run seldom shows one twice. */
static struct gift other_relic(const struct layout *layout, uint8_t passed, uint32_t nth)
{
    const struct tower_rules *const rules = layout->rules;
    const uint32_t spares = rules->relic_count - slot_count(rules);
    uint8_t deck[RELICS_MAX] = {0};
    uint32_t slot = 0;

    shuffle_relics(layout, deck);
    while (deck[slot] != passed)
        slot++;
    for (uint32_t i = 0; i < spares; i++) {
        const uint8_t relic = deck[rules->relic_count - 1 - (slot + i) % spares];

        if (!is_barred(rules, relic) && --nth == 0)
            return (struct gift){.kind = GIFT_RELIC, .which = relic};
    }
    return (struct gift){.kind = GIFT_NONE};
}

struct gift plan_other_offer(const struct layout *layout, struct gift offer, uint32_t nth)
{
    const uint32_t upgrades = layout->rules->upgrade_count;

    if (offer.kind == GIFT_RELIC)
        return other_relic(layout, offer.which, nth);
    if (offer.kind == GIFT_UPGRADE && nth < upgrades)
        return (struct gift){.kind = GIFT_UPGRADE,
                             .which = (uint8_t)((offer.which + nth) % upgrades)};
    return (struct gift){.kind = GIFT_NONE};
}

uint32_t plan_price(const struct layout *layout, uint32_t floor, struct gift gift)
{
    const struct tower_rules *const rules = layout->rules;
    const int32_t percent = rules->floors[floor - 1].price_percent;
    const struct perk *const perk = perk_of_gift(rules, gift);
    int32_t price = (perk != NULL ? perk->price : rules->shop_heal_price) * percent / 100;

    if (layout_has(layout, HARDSHIP_SCARCITY))
        price = price * rules->rung_price_percent / 100;
    return (uint32_t)(price < UINT8_MAX ? price : UINT8_MAX);
}
