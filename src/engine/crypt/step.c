/* A turn in the crypt. */
#include "engine/crypt/crypt.h"

#include "engine/random.h"

uint32_t crypt_living_wraiths(const struct crypt *crypt)
{
    uint32_t living = 0;

    for (uint32_t id = 0; id < crypt->wraith_count; id++)
        living += crypt_wraith_alive(crypt, id);
    return living;
}

enum crypt_item_kind crypt_item_at(const struct crypt *crypt, struct point at)
{
    for (uint32_t i = 0; i < CRYPT_ITEMS; i++) {
        if (point_equal(crypt->items[i].at, at))
            return crypt->items[i].kind;
    }
    return CRYPT_ITEM_NONE;
}

static void strike(struct crypt *crypt, struct point at, struct events *events)
{
    uint8_t id = 0;

    while (!point_equal(crypt->wraiths[id], at))
        id++;
    crypt->wraiths[id] = point_at(0, 0);
    tile_set_add(&crypt->vacant, at);
    events_add(events, (struct event){.kind = EVENT_STRIKE,
                                      .subject = SUBJECT_WRAITH,
                                      .id = id,
                                      .from = crypt->player,
                                      .to = at});
}

static void take(struct crypt *crypt, struct crypt_item *item, struct events *events)
{
    struct event event = {.from = item->at, .to = item->at};

    if (item->kind == CRYPT_ITEM_GOLD) {
        event.kind = EVENT_GOLD;
        event.amount = crypt->rules->gold_per_pile;
        crypt->gold += event.amount;
    } else {
        event.kind = EVENT_POTION;
        event.amount = crypt->hp < crypt->max_hp;
        crypt->hp = (uint8_t)(crypt->hp + event.amount);
    }
    *item = (struct crypt_item){.kind = CRYPT_ITEM_NONE};
    events_add(events, event);
}

static void move(struct crypt *crypt, struct point to, struct events *events)
{
    events_add(events, (struct event){.kind = EVENT_MOVE, .from = crypt->player, .to = to});
    crypt->player = to;
    for (uint32_t i = 0; i < CRYPT_ITEMS; i++) {
        if (point_equal(crypt->items[i].at, to))
            take(crypt, &crypt->items[i], events);
    }
}

static bool gold_remains(const struct crypt *crypt)
{
    for (uint32_t i = 0; i < CRYPT_ITEMS; i++) {
        if (crypt->items[i].kind == CRYPT_ITEM_GOLD)
            return true;
    }
    return false;
}

static void leave(struct crypt *crypt, struct events *events)
{
    const bool earned[FEAT_COUNT] = {
        [FEAT_IN_PAR] = crypt->floor_claws == 0 && crypt->floor_turn <= crypt->deal.par,
        [FEAT_UNHURT] = crypt->floor_claws == 0,
        [FEAT_NO_STRIKE] = crypt_living_wraiths(crypt) == crypt->wraith_count,
        [FEAT_ALL_GOLD] = !gold_remains(crypt),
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

static void claw(struct crypt *crypt, uint8_t id, struct events *events)
{
    struct event event = {.kind = EVENT_PLAYER_HURT,
                          .subject = SUBJECT_WRAITH,
                          .id = id,
                          .from = crypt->wraiths[id],
                          .to = crypt->player,
                          .amount = 1};

    crypt->floor_claws++;
    events_add(events, event);
    if (--crypt->hp == 0) {
        crypt->status = STATUS_DEAD;
        event.kind = EVENT_PLAYER_DIED;
        events_add(events, event);
    }
}

/* A wraith's own tile is not vacant, so in line with the player it has no second axis to try. */
static struct point chase_step(const struct crypt *crypt, struct point from)
{
    const struct axes toward = axes_toward(from, crypt->player);

    if (tile_set_has(&crypt->vacant, point_add(from, toward.major)))
        return point_add(from, toward.major);
    if (tile_set_has(&crypt->vacant, point_add(from, toward.minor)))
        return point_add(from, toward.minor);
    return from;
}

static struct point wander_step(const struct crypt *crypt, struct point from, uint8_t id)
{
    const uint64_t roll = hash_add(crypt->wander_key, (uint64_t)crypt->floor_turn << 8 | id);
    const struct point to = point_step(from, (enum direction)(roll % DIRECTION_COUNT));

    if (hash_below(roll, 100) < crypt->rules->wander_percent && tile_set_has(&crypt->vacant, to))
        return to;
    return from;
}

static void wraiths_act(struct crypt *crypt, struct events *events)
{
    for (uint8_t id = 0; id < crypt->wraith_count && crypt->status == STATUS_PLAYING; id++) {
        const struct point from = crypt->wraiths[id];

        if (!crypt_wraith_alive(crypt, id))
            continue;
        if (point_distance(from, crypt->player) == 1) {
            claw(crypt, id, events);
            continue;
        }

        const struct point to = crypt_within_chase(crypt, from) ? chase_step(crypt, from)
                                                                : wander_step(crypt, from, id);

        if (point_equal(to, from))
            continue;
        tile_set_add(&crypt->vacant, from);
        tile_set_remove(&crypt->vacant, to);
        crypt->wraiths[id] = to;
    }
}

enum refusal crypt_step(struct crypt *crypt, enum action action, struct events *events)
{
    if (crypt->status != STATUS_PLAYING)
        return REFUSAL_NOT_PLAYING;
    if (!action_is_step(action))
        return REFUSAL_NOT_IN_MODE;

    const struct point to = point_step(crypt->player, action_direction(action));

    if (!tile_set_has(&crypt->open, to))
        return REFUSAL_WALL;
    crypt->turn++;
    crypt->floor_turn++;
    if (crypt_wraith_at(crypt, to))
        strike(crypt, to, events);
    else
        move(crypt, to, events);
    if (point_equal(crypt->player, crypt->gate))
        leave(crypt, events);
    else
        wraiths_act(crypt, events);
    return REFUSAL_NONE;
}
