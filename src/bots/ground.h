/* Walking about a floor or room, as if there were no enemies. */
#ifndef BOTS_GROUND_H
#define BOTS_GROUND_H

#include "bots/travel.h"
#include "engine/grid.h"

struct ground {
    struct tile_set walkable;
    struct tile_set exits;
    struct tile_set items;
    struct tile_set shunned; /* crossed only when there is no other way */
};

/* Steps to `target` from every tile, on the walk that travel_route would take from `from`. */
void ground_distances(const struct ground *ground, struct point from, struct point target,
                      struct distance_map *map);

/* The members of `tiles` other than `from` that can be walked to, nearest first. */
struct places ground_places(const struct ground *ground, const struct tile_set *tiles,
                            struct point from);

/* From a tile that is on the map and is not its target, the way to a nearer one. */
enum direction downhill(const struct distance_map *map, struct point from, struct point target);

#endif
