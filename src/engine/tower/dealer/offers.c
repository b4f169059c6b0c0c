/* Relics and goods. Relics come from one shuffled deck, so none is offered twice in a run. */
#include "engine/array.h"
#include "engine/tower/dealer/plan.h"

enum {
    CHOICE_RELICS = 3,
    SHOP_RELICS = 2,
    FLOOR_RELICS = SHOP_RELICS + CHOICE_RELICS,
    RUN_RELICS = CHOICE_RELICS + TOWER_FLOORS * FLOOR_RELICS,
};

/* The first choice has one relic of each family, so that any build can start. */
static void shuffle_relics(const struct layout *layout, uint8_t deck[RELICS_MAX])
{
    static const enum tag families[CHOICE_RELICS] = {TAG_DASH, TAG_LUNGE, TAG_SLAM};
    const uint32_t count = layout->rules->relic_count;
    struct stream stream = stream_for(layout->seed, PURPOSE_TOWER_OFFER, 0);

    for (uint32_t relic = 0; relic < count; relic++)
        deck[relic] = (uint8_t)relic;
    stream_shuffle(&stream, deck, count);
    for (uint32_t slot = 0; slot < COUNT_OF(families); slot++) {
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
    uint32_t spare = RUN_RELICS;

    shuffle_relics(layout, deck);
    for (uint32_t i = 0; i <= slot; i++) {
        while (is_barred(rules, deck[i]) && spare < rules->relic_count)
            deck[i] = deck[spare++];
    }
    if (is_barred(rules, deck[slot]))
        return (struct gift){.kind = GIFT_NONE};
    return (struct gift){.kind = GIFT_RELIC, .which = deck[slot]};
}

static uint32_t first_slot_on(uint32_t floor)
{
    return CHOICE_RELICS + (floor - 1) * FLOOR_RELICS;
}

static struct gift good(const struct layout *layout, struct place place, uint32_t index)
{
    struct stream stream = plan_stream(layout, PURPOSE_TOWER_OFFER, place);

    if (index == 0)
        return (struct gift){.kind = GIFT_HEAL, .heal = (uint8_t)layout->rules->shop_heal};
    if (index == 1)
        return (struct gift){.kind = GIFT_UPGRADE,
                             .which = (uint8_t)stream_below(&stream, layout->rules->upgrade_count)};
    if (index - 2 < SHOP_RELICS)
        return relic_in_slot(layout, first_slot_on(place.floor) + index - 2);
    return (struct gift){.kind = GIFT_NONE};
}

struct gift plan_offer(const struct layout *layout, struct place place, uint32_t index)
{
    const enum room_role role = plan_role(layout->rules, place);

    if (role == ROOM_SHOP)
        return good(layout, place, index);
    if (role == ROOM_START && place.floor == 1 && index < CHOICE_RELICS)
        return relic_in_slot(layout, index);
    if (role == ROOM_STELLA && index < CHOICE_RELICS)
        return relic_in_slot(layout, first_slot_on(place.floor) + SHOP_RELICS + index);
    return (struct gift){.kind = GIFT_NONE};
}

uint32_t plan_price(const struct layout *layout, uint32_t floor, struct gift gift)
{
    const struct tower_rules *const rules = layout->rules;
    int32_t price = rules->shop_heal_price;

    if (gift.kind == GIFT_UPGRADE)
        price = rules->upgrades[gift.which].price;
    else if (gift.kind == GIFT_RELIC)
        price = rules->relics[gift.which].price;
    price = price * rules->floors[floor - 1].price_percent / 100;
    if (layout_has(layout, HARDSHIP_SCARCITY))
        price = price * rules->rung_price_percent / 100;
    return (uint32_t)(price < UINT8_MAX ? price : UINT8_MAX);
}
