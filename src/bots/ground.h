/* A floor or room as a walker sees it, with no enemies. */
#ifndef BOTS_GROUND_H
#define BOTS_GROUND_H

#include "bots/line.h"
#include "engine/grid.h"

struct walk_map {
    struct tile_set walkable;
    struct tile_set exits;
    struct tile_set items;
    struct tile_set avoided; /* crossed only when there is no other way */
};

/* As travel_route, from the tile `at`. */
bool ground_route(const struct walk_map *ground, struct point at, struct point target,
                  struct line *route);

#endif
