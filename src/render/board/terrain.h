/* The ground, as faces (terrain.c) and as pixels (terrain_pixels.c). */
#ifndef RENDER_BOARD_TERRAIN_H
#define RENDER_BOARD_TERRAIN_H

#include "render/board/faces.h"
#include "render/board/light.h"
#include "render/board/sprites.h"

enum {
    WALL_DEPTHS = 4,
};

/* What a frame's tiles have in common, worked out once. */
struct terrain_map {
    const struct scene *scene;
    struct tile_set open;                  /* all but the walls */
    struct tile_set busy;                  /* more than plain ground: these need draw_tile */
    struct tile_set near[WALL_DEPTHS - 1]; /* within 1, 2 and 3 tiles of open ground */
    struct lights lights;
    struct face floor, gap, wall_front, pillar;
    struct face walls[WALL_DEPTHS][2]; /* by depth, and by the bricks' stagger */
};

/* Actors give light only with sprites. As text, their glow would cost too many bytes a move. */
void terrain_map_build(struct terrain_map *map, const struct draw_context *context,
                       const struct scene *scene, bool sprites);

/* 0 for a wall that touches open ground, and more for those behind it. */
static inline int32_t terrain_depth(const struct terrain_map *map, struct point at)
{
    return !tile_set_has(&map->near[0], at) + !tile_set_has(&map->near[1], at) +
           !tile_set_has(&map->near[2], at);
}

/* Whether open ground lies below a wall, so that its front can be seen. */
static inline bool terrain_shows_front(const struct terrain_map *map, struct point at)
{
    return at.y + 1 < GRID_HEIGHT && tile_set_has(&map->open, point_at(at.x, at.y + 1));
}

/* The face of a tile that is not busy. */
static inline const struct face *terrain_plain_face(const struct terrain_map *map, struct point at)
{
    if (tile_set_has(&map->open, at))
        return &map->floor;
    if (terrain_shows_front(map, at))
        return &map->wall_front;
    return &map->walls[terrain_depth(map, at)][(at.x + at.y) & 1];
}

struct face terrain_face(const struct draw_context *context, const struct terrain_map *map,
                         struct point at);

/* Fills `pixels`, whose size the caller has set. */
void terrain_pixels(const struct draw_context *context, const struct terrain_map *map,
                    struct point at, struct pixels *pixels);

#endif
