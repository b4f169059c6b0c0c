/* One tile of any size: a face, or else the ground, sprites over it, and numbers over those. */
#ifndef RENDER_BOARD_TILE_H
#define RENDER_BOARD_TILE_H

#include "render/board/terrain.h"

void draw_tile(struct draw_context *context, const struct terrain_map *map, struct point at,
               struct box box);

#endif
