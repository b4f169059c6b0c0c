/* Relics and goods. Relics come from one shuffled deck, so none is offered twice in a run. */
#include "engine/array.h"
#include "engine/tower/plan.h"

enum {
    CHOICE_RELICS = 3,
    SHOP_RELICS = 2,
    FLOOR_RELICS = SHOP_RELICS + CHOICE_RELICS,
    RUN_RELICS = CHOICE_RELICS + TOWER_FLOORS * FLOOR_RELICS,
};

_Static_assert((uint32_t)RUN_RELICS <= RELIC_COUNT, "too few relics for one run");

/* The first choice has one relic of each family, so that any build can start. */
static void shuffle_relics(const struct layout *layout, uint8_t deck[RELIC_COUNT])
{
    static const enum tag families[CHOICE_RELICS] = {TAG_DASH, TAG_LUNGE, TAG_SLAM};
    struct stream stream = stream_for(layout->seed, PURPOSE_TOWER_OFFER, 0);

    for (enum relic relic = 0; relic < RELIC_COUNT; relic++)
        deck[relic] = (uint8_t)relic;
    plan_shuffle(&stream, deck, RELIC_COUNT);
    for (uint32_t slot = 0; slot < COUNT_OF(families); slot++) {
        uint32_t found = slot;

        while (layout->rules->relics[deck[found]].tags != families[slot])
            found++;

        const uint8_t relic = deck[found];

        deck[found] = deck[slot];
        deck[slot] = relic;
    }
    plan_shuffle(&stream, &deck[CHOICE_RELICS], RELIC_COUNT - CHOICE_RELICS);
}

/* A relic that an experiment bars gives way to a spare, and leaves every other offer as it was. */
static struct gift relic_in_slot(const struct layout *layout, uint32_t slot)
{
    const uint32_t barred = layout->rules->forced_relics | layout->rules->withheld_relics;
    uint8_t deck[RELIC_COUNT];
    uint32_t spare = RUN_RELICS;

    shuffle_relics(layout, deck);
    for (uint32_t i = 0; i <= slot; i++) {
        while ((barred >> deck[i] & 1U) != 0 && spare < RELIC_COUNT)
            deck[i] = deck[spare++];
    }
    if ((barred >> deck[slot] & 1U) != 0)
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
                             .which = (uint8_t)stream_below(&stream, UPGRADE_COUNT)};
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
    if (layout->rung >= RUNG_SCARCITY)
        price = price * rules->rung_price_percent / 100;
    return (uint32_t)(price < UINT8_MAX ? price : UINT8_MAX);
}
