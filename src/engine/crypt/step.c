/* A turn in the crypt. */
#include "engine/crypt/crypt.h"

#include "engine/crypt/terrain.h"
#include "engine/crypt/wraith.h"

static void strike(struct crypt *crypt, struct point at, const struct crypt_turn *turn)
{
    const uint8_t id = (uint8_t)(crypt_wraith_find(crypt, at) - crypt->wraiths);
    const struct wraith_class *const class = wraith_class_of(crypt, &crypt->wraiths[id]);

    crypt->has_struck = true;
    crypt->wraiths[id].at = point_at(0, 0);
    tile_set_add(&crypt->vacant, at);
    events_add(turn->events, (struct event){.kind = EVENT_STRIKE,
                                            .subject = class->subject,
                                            .id = id,
                                            .from = crypt->player,
                                            .to = at});
    if (class->defeated != NULL)
        class->defeated(crypt, &crypt->wraiths[id], turn);
}

/* Moving against a closed tile. Only terrain can make that a turn. */
static enum refusal bump(struct crypt *crypt, struct point at, const struct crypt_turn *turn)
{
    const struct terrain_tile *const tile = crypt_terrain_find(crypt, at);

    if (tile == NULL)
        return REFUSAL_WALL;
    if (crypt->terrain->refusal == REFUSAL_NONE)
        terrain_set_open(crypt, &crypt->terrain_tiles[tile - crypt->terrain_tiles], true,
                         turn->events);
    return crypt->terrain->refusal;
}

static void take(struct crypt *crypt, struct crypt_item *item, struct events *events)
{
    struct event event = {.from = item->at, .to = item->at};

    if (item->kind == CRYPT_ITEM_GOLD) {
        event.kind = EVENT_GOLD;
        event.amount = crypt->rules->gold_per_pile;
        crypt->gold += event.amount;
    } else if (item->kind == CRYPT_ITEM_POTION) {
        event.kind = EVENT_POTION;
        event.amount = crypt->hp < crypt->max_hp;
        crypt->hp = (uint8_t)(crypt->hp + event.amount);
    } else if (crypt_shrine_serves(crypt)) {
        event.kind = EVENT_SHRINE;
        event.amount = crypt->rules->shrine_price;
        crypt->gold -= event.amount;
        crypt->hp++;
    } else {
        return;
    }
    *item = (struct crypt_item){.kind = CRYPT_ITEM_NONE};
    events_add(events, event);
}

static void move(struct crypt *crypt, struct point to, struct events *events)
{
    events_add(events, (struct event){.kind = EVENT_MOVE, .from = crypt->player, .to = to});
    crypt->player = to;
    for (uint32_t i = 0; i < CRYPT_ITEMS_MAX; i++) {
        if (point_equal(crypt->items[i].at, to))
            take(crypt, &crypt->items[i], events);
    }
}

static enum refusal go(struct crypt *crypt, const struct crypt_turn *turn)
{
    const struct point to = point_step(crypt->player, action_direction(turn->action));

    if (tile_set_has(&crypt->vacant, to))
        move(crypt, to, turn->events);
    else if (tile_set_has(&crypt->open, to))
        strike(crypt, to, turn);
    else
        return bump(crypt, to, turn);
    return REFUSAL_NONE;
}

static enum refusal buy_wait(struct crypt *crypt, const struct crypt_turn *turn)
{
    if (turn->action != ACTION_WAIT || crypt->rules->wait_price == 0)
        return REFUSAL_NOT_IN_MODE;

    const uint32_t price = crypt_wait_price(crypt);

    if (price == 0)
        return REFUSAL_TOO_SHALLOW;
    if (crypt->gold < price)
        return REFUSAL_TOO_DEAR;
    crypt->gold -= price;
    crypt->waits++;
    events_add(turn->events,
               (struct event){.kind = EVENT_WAIT, .to = crypt->player, .amount = price});
    return REFUSAL_NONE;
}

static void leave(struct crypt *crypt, struct events *events)
{
    const bool earned[FEAT_COUNT] = {
        [FEAT_IN_PAR] = crypt->floor_claws == 0 && crypt->floor_turn <= crypt->deal.par,
        [FEAT_UNHURT] = crypt->floor_claws == 0,
        [FEAT_NO_STRIKE] = !crypt->has_struck,
        [FEAT_ALL_GOLD] = !crypt_has_item(crypt, CRYPT_ITEM_GOLD) && crypt->stolen_piles == 0,
    };
    struct event event = {.kind = EVENT_GATE, .to = crypt->gate, .amount = crypt->floor_turn};

    for (enum crypt_feat feat = 0; feat < FEAT_COUNT; feat++) {
        crypt->feats[feat] += earned[feat];
        event.detail |= (uint8_t)(earned[feat] << feat);
    }
    crypt->passed_par += crypt->deal.par;
    crypt->status = STATUS_LEAVING;
    events_add(events, event);
}

static void terrain_acts(struct crypt *crypt, const struct crypt_turn *turn)
{
    if (crypt->terrain != NULL && crypt->terrain->act != NULL)
        crypt->terrain->act(crypt, turn);
}

/* Most wraiths are common ones, and searches are quicker for not looking up their class. */
static void wraiths_act(struct crypt *crypt, const struct crypt_turn *turn)
{
    const struct wraith *const end = crypt->wraiths + crypt->wraith_count;

    for (struct wraith *wraith = crypt->wraiths; wraith < end; wraith++) {
        if (!wraith_is_alive(wraith))
            continue;
        if (wraith->kind == WRAITH_COMMON || wraith_class_of(crypt, wraith)->act == NULL)
            wraith_hunt(crypt, wraith, turn);
        else
            wraith_class_of(crypt, wraith)->act(crypt, wraith, turn);
        if (crypt->status == STATUS_DEAD)
            return;
    }
}

enum refusal crypt_step(struct crypt *crypt, enum action action, struct events *events)
{
    if (crypt->status != STATUS_PLAYING)
        return REFUSAL_NOT_PLAYING;

    const struct crypt_turn turn = {events, action, crypt->player};
    const enum refusal refusal = action_is_step(action) ? go(crypt, &turn) : buy_wait(crypt, &turn);

    if (refusal != REFUSAL_NONE)
        return refusal;
    crypt->turn++;
    crypt->floor_turn++;
    if (point_equal(crypt->player, crypt->gate)) {
        leave(crypt, events);
    } else {
        terrain_acts(crypt, &turn);
        wraiths_act(crypt, &turn);
    }
    return REFUSAL_NONE;
}

void crypt_stand_still(struct crypt *crypt)
{
    const struct crypt_turn turn = {.action = ACTION_WAIT, .from = crypt->player};

    terrain_acts(crypt, &turn);
    wraiths_act(crypt, &turn);
}
