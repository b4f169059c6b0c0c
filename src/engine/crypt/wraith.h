/* Kinds of wraith. Each is a class with a file in wraiths/, and a ruleset lists those it deals. */
#ifndef ENGINE_CRYPT_WRAITH_H
#define ENGINE_CRYPT_WRAITH_H

#include "engine/crypt/crypt.h"
#include "engine/random.h"

/* Who strikes first if the player and a wraith walk straight at each other. */
enum parity {
    PARITY_NONE,  /* it is not coming */
    PARITY_YOURS, /* it will step into the player's strike */
    PARITY_ITS,   /* the player would close the gap, and be clawed */
};

/*
 * A hook that is NULL leaves the kind acting as the common wraith does. Whatever a kind remembers
 * goes in the wraith's `state`, which the hash and the search both cover.
 */
struct wraith_class {
    const char *key; /* as in JSON */
    enum subject subject;
    bool takes_gold; /* so the gold that is left decides its moves */
    bool leaps;      /* it can take two steps in a turn */
    bool is_fixed;   /* it never moves, so it is never calm either */

    /* Sets the first state of a wraith that has just been dealt. */
    void (*prepare)(struct wraith *wraith, struct stream *stream);

    /* Takes the wraith's turn. */
    void (*act)(struct crypt *crypt, struct wraith *wraith, const struct crypt_turn *turn);

    /* Follows its defeat, on the tile that the player struck. It may reuse the wraith's slot. */
    void (*defeated)(struct crypt *crypt, struct wraith *wraith, const struct crypt_turn *turn);

    /* As wraith_parity, for one that is near enough to chase. */
    enum parity (*parity)(const struct wraith *wraith, int32_t distance);
};

extern const struct wraith_class common_wraith;

static inline const struct wraith_class *wraith_class_of(const struct crypt *crypt,
                                                         const struct wraith *wraith)
{
    return crypt->rules->wraiths[wraith->kind].class;
}

/* Whether it is too far off to heed the player. */
bool wraith_is_calm(const struct crypt *crypt, const struct wraith *wraith);

enum parity wraith_parity(const struct crypt *crypt, const struct wraith *wraith);

static inline enum parity common_parity(int32_t distance)
{
    return distance % 2 == 1 ? PARITY_YOURS : PARITY_ITS;
}

/* Hurts the player for 1, from wherever the wraith stands. */
void wraith_claw(struct crypt *crypt, const struct wraith *wraith, struct events *events);

/*
 * Searches spend most of their time in the functions below, so they are inline. A branch here is
 * mispredicted as often as not, so they multiply a step by a truth value instead of testing it.
 */

/* The tile that it moves to must be vacant and not the player's, unless the step is (0, 0). */
static inline void wraith_move(struct crypt *crypt, struct wraith *wraith, int32_t dx, int32_t dy)
{
    const struct point to = point_at(wraith->at.x + dx, wraith->at.y + dy);

    tile_set_add(&crypt->vacant, wraith->at);
    tile_set_remove(&crypt->vacant, to);
    wraith->at = to;
}

/* Steps along the longer axis, or else the other. Ties go horizontal, so players can predict it. */
static inline void wraith_step_toward(struct crypt *crypt, struct wraith *wraith, struct point goal)
{
    const struct point at = wraith->at;
    const int32_t dx = goal.x - at.x;
    const int32_t dy = goal.y - at.y;
    const bool can_cross = tile_set_has(&crypt->vacant, point_at(at.x + sign_of(dx), at.y));
    const bool can_climb = tile_set_has(&crypt->vacant, point_at(at.x, at.y + sign_of(dy)));
    const bool crosses = can_cross & ((abs(dx) >= abs(dy)) | !can_climb);
    const bool climbs = can_climb & !crosses;

    wraith_move(crypt, wraith, crosses * sign_of(dx), climbs * sign_of(dy));
}

static inline void wraith_wander(struct crypt *crypt, struct wraith *wraith)
{
    const uint64_t id = (uint64_t)(wraith - crypt->wraiths);
    const uint64_t roll = hash_add(crypt->wander_key, ((uint64_t)crypt->floor_turn << 8) + id);
    const struct point way = direction_offset((enum direction)(roll % DIRECTION_COUNT));
    const bool tries = hash_below(roll, 100) < crypt->rules->wander_percent;
    const bool goes = tries & tile_set_has(&crypt->vacant, point_add(wraith->at, way));

    wraith_move(crypt, wraith, goes * way.x, goes * way.y);
}

/* The common wraith's turn: it wanders when far, chases when near, and claws when adjacent. */
static inline void wraith_hunt(struct crypt *crypt, struct wraith *wraith,
                               const struct crypt_turn *turn)
{
    if (!crypt_within_chase(crypt, wraith->at))
        wraith_wander(crypt, wraith);
    else if (point_distance(wraith->at, crypt->player) > 1)
        wraith_step_toward(crypt, wraith, crypt->player);
    else
        wraith_claw(crypt, wraith, turn->events);
}

#endif
