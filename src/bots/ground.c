#include "bots/guide.h"

static void fill_between(struct distance_map *map, struct tile_set open, struct point from,
                         struct point target)
{
    tile_set_add(&open, from);
    tile_set_add(&open, target);
    distance_map_fill(map, &open, target);
}

static void ground_distances(const struct walk_map *ground, struct point from, struct point target,
                             struct distance_map *map)
{
    const struct tile_set inside = tile_set_without(&ground->walkable, &ground->exits);

    fill_between(map, tile_set_without(&inside, &ground->avoided), from, target);
    if (distance_at(map, from) == UNREACHABLE)
        fill_between(map, inside, from, target);
}

/* Of equally short ways, it takes one that is open, and heads most directly for the target. */
static enum direction downhill(const struct walk_map *ground, const struct distance_map *map,
                               struct point from, struct point target)
{
    const struct point straight = point_add(from, axes_toward(from, target).major);
    enum direction best = DIRECTION_UP;
    int32_t most = 0;

    for (enum direction direction = 0; direction < DIRECTION_COUNT; direction++) {
        const struct point next = point_step(from, direction);
        const int32_t merit =
            2 * !tile_set_has(&ground->obstacles, next) + point_equal(next, straight);

        if (distance_at(map, next) < distance_at(map, from) && merit >= most) {
            best = direction;
            most = merit;
        }
    }
    return best;
}

bool ground_route(const struct walk_map *ground, struct point at, struct point target,
                  struct line *route)
{
    struct distance_map map;

    route->length = 0;
    if (!point_on_grid(target) || !tile_set_has(&ground->walkable, target))
        return false;
    ground_distances(ground, at, target, &map);
    if (distance_at(&map, at) == UNREACHABLE)
        return false;
    while (!point_equal(at, target)) {
        const enum direction direction = downhill(ground, &map, at, target);

        route->actions[route->length++] = (uint8_t)action_step(direction);
        at = point_step(at, direction);
    }
    return true;
}
