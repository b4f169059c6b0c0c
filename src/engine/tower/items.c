/* Doors, chests, goods and relics on the floor. */
#include "engine/tower/turn.h"

const char *item_key(enum item_kind kind)
{
    static const char *const keys[ITEM_KIND_COUNT] = {
        [ITEM_DOOR] = "door", [ITEM_CHEST] = "chest", [ITEM_GOOD] = "good", [ITEM_RELIC] = "relic"};

    return keys[kind];
}

static bool can_bleed(const struct tower *tower, int32_t blood)
{
    return tower->max_hp - tower->extra_hearts > blood;
}

uint32_t tower_blood_cost(const struct tower *tower, const struct item *item)
{
    const uint8_t blood = tower->traits[TRAIT_BLOOD_PRICE];

    return item->price > tower->gold && can_bleed(tower, blood) ? blood : item->blood;
}

enum refusal tower_take_refusal(const struct tower *tower, const struct item *item)
{
    if (item == NULL)
        return REFUSAL_NOTHING_HERE;
    if (item->kind == ITEM_DOOR && tower_fighting(tower))
        return REFUSAL_DOOR_SHUT;
    if (item->kind != ITEM_GOOD)
        return REFUSAL_NONE;
    if (item->gift.kind == GIFT_HEAL && tower->hp == tower->max_hp)
        return REFUSAL_FULL_HEALTH;
    if (tower_upgrade_at_limit(tower, item->gift))
        return REFUSAL_UPGRADE_AT_LIMIT;
    if (!can_bleed(tower, item->blood))
        return REFUSAL_TOO_DEAR;
    return item->price <= tower->gold || tower_blood_cost(tower, item) > 0 ? REFUSAL_NONE
                                                                           : REFUSAL_TOO_DEAR;
}

static void pay(struct turn *turn, const struct item *good)
{
    struct tower *const tower = turn->tower;
    const uint32_t blood = tower_blood_cost(tower, good);

    if (blood > 0) {
        tower->blood_paid = (uint8_t)(tower->blood_paid + blood);
        build_refresh(tower);
        EMIT(turn, .kind = EVENT_PAID, .amount = blood, .detail = 1);
    } else {
        tower->gold -= good->price;
        EMIT(turn, .kind = EVENT_PAID, .amount = good->price);
    }
}

void items_take(struct turn *turn, const struct item *item)
{
    struct tower *const tower = turn->tower;
    const struct item taken = *item;

    EMIT(turn, .kind = EVENT_TAKE, .detail = taken.kind, .to = taken.at);
    if (taken.kind == ITEM_DOOR) {
        tower->next = tower->exits[taken.door].place;
        tower->status = STATUS_LEAVING;
        return;
    }
    for (uint32_t i = 0; i < TOWER_ITEMS_MAX; i++) {
        struct item *const other = &tower->items[i];

        if (other == item || (taken.kind == ITEM_RELIC && other->kind == ITEM_RELIC))
            *other = (struct item){0};
    }
    if (taken.kind == ITEM_GOOD)
        pay(turn, &taken);
    build_receive(turn, tower_gift_of(tower, &taken));
}

void items_reveal(struct tower *tower)
{
    for (uint32_t i = 0; i < TOWER_ITEMS_MAX; i++) {
        const struct item *const item = &tower->items[i];

        if (item->kind == ITEM_DOOR)
            tower_open_tile(tower, item->at);
        else if (item->gift.kind == GIFT_RELIC)
            relic_set_add(&tower->relics_met, item->gift.which);
    }
}
