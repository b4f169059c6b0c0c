/* Straight lines over the grid, for bolts and lasers. */
#ifndef ENGINE_TOWER_RAY_H
#define ENGINE_TOWER_RAY_H

#include <stdint.h>
#include <stdlib.h>

#include "engine/grid.h"

/* The slope is never (0, 0). */
struct ray {
    struct point from, slope;
};

static inline struct point point_between(struct point from, struct point to)
{
    return point_at(to.x - from.x, to.y - from.y);
}

/* The distance when a diagonal counts as one tile. */
static inline int32_t point_span(struct point offset)
{
    return abs(offset.x) > abs(offset.y) ? abs(offset.x) : abs(offset.y);
}

static inline struct point point_signs(struct point offset)
{
    return point_at(sign_of(offset.x), sign_of(offset.y));
}

static inline struct ray ray_through(struct point from, struct point through)
{
    return (struct ray){from, point_between(from, through)};
}

/* Each tile is one further along the longer axis. Halves round outward, so mirrors agree. */
static inline struct point ray_at(struct ray ray, int32_t tiles)
{
    const int32_t span = point_span(ray.slope);
    const int32_t across = (2 * tiles * abs(ray.slope.x) + span) / (2 * span);
    const int32_t down = (2 * tiles * abs(ray.slope.y) + span) / (2 * span);

    return point_add(ray.from,
                     point_at(sign_of(ray.slope.x) * across, sign_of(ray.slope.y) * down));
}

#endif
