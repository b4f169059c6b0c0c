/* A tile of half blocks: the ground, sprites over it, and numbers over those. */
#ifndef CURSES_DRAW_LARGE_TILE_H
#define CURSES_DRAW_LARGE_TILE_H

#include "curses/draw/terrain.h"

void draw_large_tile(struct easel *easel, const struct terrain_map *map, struct point at,
                     struct box box);

#endif
