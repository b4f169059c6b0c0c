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

/*
 * Searches spend most of their time in the next three functions, where a branch is as likely to
 * be mispredicted as not. So they multiply by a truth value instead, and a step may be (0, 0).
 */
static inline void shift(struct tile_set *vacant, struct point *wraith, int32_t dx, int32_t dy)
{
    const struct point to = point_at(wraith->x + dx, wraith->y + dy);

    tile_set_add(vacant, *wraith);
    tile_set_remove(vacant, to);
    *wraith = to;
}

/* Along the longer axis, or else the other. Ties go horizontal, so that a player can predict it. */
static void chase(struct tile_set *vacant, struct point *wraith, int32_t dx, int32_t dy)
{
    const bool can_cross = tile_set_has(vacant, point_at(wraith->x + sign_of(dx), wraith->y));
    const bool can_climb = tile_set_has(vacant, point_at(wraith->x, wraith->y + sign_of(dy)));
    const bool crosses = can_cross & ((abs(dx) >= abs(dy)) | !can_climb);
    const bool climbs = can_climb & !crosses;

    shift(vacant, wraith, crosses * sign_of(dx), climbs * sign_of(dy));
}

static void wander(struct crypt *crypt, uint32_t id)
{
    const uint64_t roll = hash_add(crypt->wander_key, ((uint64_t)crypt->floor_turn << 8) + id);
    const struct point way = direction_offset((enum direction)(roll % DIRECTION_COUNT));
    const bool tries = hash_below(roll, 100) < crypt->rules->wander_percent;
    const bool goes = tries & tile_set_has(&crypt->vacant, point_add(crypt->wraiths[id], way));

    shift(&crypt->vacant, &crypt->wraiths[id], goes * way.x, goes * way.y);
}

static void wraiths_act(struct crypt *crypt, struct events *events)
{
    for (uint32_t id = 0; id < crypt->wraith_count; id++) {
        const int32_t dx = crypt->player.x - crypt->wraiths[id].x;
        const int32_t dy = crypt->player.y - crypt->wraiths[id].y;

        if (!crypt_wraith_alive(crypt, id))
            continue;
        if (!crypt_within_chase(crypt, crypt->wraiths[id])) {
            wander(crypt, id);
        } else if (abs(dx) + abs(dy) > 1) {
            chase(&crypt->vacant, &crypt->wraiths[id], dx, dy);
        } else {
            claw(crypt, (uint8_t)id, events);
            if (crypt->status == STATUS_DEAD)
                return;
        }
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
