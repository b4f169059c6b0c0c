#include "bots/ground.h"

static void fill_between(struct distance_map *map, struct tile_set open, struct point from,
                         struct point target)
{
    tile_set_add(&open, from);
    tile_set_add(&open, target);
    distance_map_fill(map, &open, target);
}

void ground_distances(const struct ground *ground, struct point from, struct point target,
                      struct distance_map *map)
{
    const struct tile_set inside = tile_set_without(&ground->walkable, &ground->exits);

    fill_between(map, tile_set_without(&inside, &ground->shunned), from, target);
    if (distance_at(map, from) == UNREACHABLE)
        fill_between(map, inside, from, target);
}

/* Keeps the list sorted, and drops the farthest when it is full. */
static void insert_place(struct places *places, const struct distance_map *map, struct point place)
{
    uint32_t slot = places->count;

    if (places->count < PLACES_MAX)
        places->count++;
    for (; slot > 0 && distance_at(map, places->list[slot - 1]) > distance_at(map, place); slot--) {
        if (slot < PLACES_MAX)
            places->list[slot] = places->list[slot - 1];
    }
    if (slot < PLACES_MAX)
        places->list[slot] = place;
}

struct places ground_places(const struct ground *ground, const struct tile_set *tiles,
                            struct point from)
{
    const uint32_t count = tile_set_count(tiles);
    struct places places = {0};
    struct distance_map map;

    distance_map_fill(&map, &ground->walkable, from);
    for (uint32_t index = 0; index < count; index++) {
        const struct point place = tile_set_member(tiles, index);

        if (!point_equal(place, from) && distance_at(&map, place) != UNREACHABLE)
            insert_place(&places, &map, place);
    }
    return places;
}

/* Of equally short ways, it takes the one that heads most directly for the target. */
enum direction downhill(const struct distance_map *map, struct point from, struct point target)
{
    const struct point straight = point_add(from, axes_toward(from, target).major);
    enum direction best = DIRECTION_UP;

    for (enum direction direction = 0; direction < DIRECTION_COUNT; direction++) {
        const struct point next = point_step(from, direction);

        if (distance_at(map, next) >= distance_at(map, from))
            continue;
        if (point_equal(next, straight))
            return direction;
        best = direction;
    }
    return best;
}
