/* The gazer never moves. It claws down a short line, and then turns a quarter clockwise. */
#include "engine/crypt/wraiths/wraiths.h"

enum direction gazer_facing(const struct wraith *wraith)
{
    static const enum direction clockwise[] = {DIRECTION_UP, DIRECTION_RIGHT, DIRECTION_DOWN,
                                               DIRECTION_LEFT};

    return clockwise[wraith->state];
}

/* Only a wall stops the gaze. Wraiths and terrain move first, so they would make its mark a lie. */
int32_t gazer_reach(const struct crypt *crypt, const struct wraith *wraith)
{
    struct point at = wraith->at;
    int32_t reach = 0;

    for (; reach < GAZE_TILES; reach++) {
        at = point_step(at, gazer_facing(wraith));
        if (!tile_set_has(&crypt->open, at) && crypt_terrain_find(crypt, at) == NULL)
            break;
    }
    return reach;
}

static void choose_facing(struct wraith *wraith, struct stream *stream)
{
    wraith->state = (uint8_t)stream_below(stream, DIRECTION_COUNT);
}

static void act(struct crypt *crypt, struct wraith *wraith, const struct crypt_turn *turn)
{
    const int32_t distance = point_distance(wraith->at, crypt->player);

    if (distance <= GAZE_TILES) {
        const struct point way = direction_offset(gazer_facing(wraith));
        const struct point aim =
            point_add(wraith->at, point_at(way.x * distance, way.y * distance));

        if (point_equal(aim, crypt->player) && distance <= gazer_reach(crypt, wraith))
            wraith_claw(crypt, wraith, turn->events);
    }
    wraith->state = (uint8_t)((wraith->state + 1U) % DIRECTION_COUNT);
}

const struct wraith_class gazer = {
    .key = "gazer",
    .subject = SUBJECT_GAZER,
    .is_fixed = true,
    .prepare = choose_facing,
    .act = act,
};
