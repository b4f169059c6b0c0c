/* The parts that draw one tile of any size: light, the ground, and sprites over it. */
#ifndef RENDER_BOARD_TILE_H
#define RENDER_BOARD_TILE_H

#include "render/board/faces.h"
#include "render/colour.h"

enum {
    WALL_DEPTHS = 4,
    LIGHTS_MAX = 24,
    LIGHT_UNIT = 12, /* positions are in twelfths of a tile, from the centre of tile (0, 0) */
};

struct light {
    struct point at;
    uint32_t colour;
    int32_t reach;
    int32_t strength; /* percent, at the centre */
};

struct lights {
    uint32_t count;
    struct light list[LIGHTS_MAX];
    struct tile_set reached;
};

/* Adds a thing's glow, if it has one. Without lighting, only the wide glow of an exit is shown. */
void lights_add(struct lights *lights, const struct draw_context *context, struct point at,
                const struct look *look);

/* Those of the lights that can reach a tile. */
struct lights lights_near(const struct lights *lights, struct point at);

/* Brightens a colour by the light at a position. The light is divided by `dullness`. */
uint32_t lights_shine(const struct lights *lights, uint32_t colour, int32_t x, int32_t y,
                      int32_t dullness);

/* A tile as half pixels, four to a cell. Without quadrants, the two halves of a pixel are alike. */
struct pixels {
    int32_t size, width; /* the width is twice the size */
    uint32_t colours[SPRITE_LARGE][2 * SPRITE_LARGE];
    uint16_t eyes[SPRITE_LARGE / 2][SPRITE_LARGE]; /* by cell: a dark glyph, or 0 */
};

/* `box` is in whole pixels. */
static inline void pixels_fill(struct pixels *pixels, struct box box, uint32_t colour)
{
    for (int32_t y = box.y; y < box_bottom(box); y++) {
        for (int32_t x = 2 * box.x; x < 2 * box_right(box); x++)
            pixels->colours[y][x] = colour;
    }
}

/*
 * Paints a tile whose top is `half_row` half rows down the canvas. Tiles that share a row must be
 * painted from the top down, and the last of them fills the row.
 */
void paint_pixels(struct draw_context *context, const struct pixels *pixels, int32_t x,
                  int32_t half_row);

/* Draws a look's sprite over what is there, with `body` as the main colour. */
void sprite_stamp(const struct draw_context *context, struct pixels *pixels,
                  const struct look *look, uint32_t body);

/* The same for a tile's actor, which may cover 2x2 tiles. A menacing one has burning eyes. */
void sprite_stamp_actor(const struct draw_context *context, struct pixels *pixels,
                        const struct scene_tile *tile, uint32_t body);

/* Without lighting there is no shading, and the colour is returned unchanged. */
static inline uint32_t shaded(const struct draw_context *context, uint32_t colour, enum ink toward,
                              int32_t percent)
{
    return context->lighting
               ? colour_mix(context->tier, colour, colour_of(context, toward), percent)
               : colour;
}

/* The faces of plain ground, from the open into the rock. */
enum {
    PLAIN_FLOOR,
    PLAIN_FRONT,
    PLAIN_WALL, /* plus its depth */
};

/* What a frame's tiles have in common, worked out once. */
struct terrain_map {
    const struct scene *scene;
    struct tile_set open;                  /* all but the walls */
    struct tile_set busy;                  /* more than plain ground: these need draw_tile */
    struct tile_set near[WALL_DEPTHS - 1]; /* within 1, 2 and 3 tiles of open ground */
    struct lights lights;
    struct face gap, pillar;
    struct face plain[PLAIN_WALL + WALL_DEPTHS][2]; /* the second is for the bricks' stagger */
};

/* Actors give no light: a glow that moves would cost more bytes than all the rest of a turn. */
void terrain_map_build(struct terrain_map *map, const struct draw_context *context,
                       const struct scene *scene);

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

/* Writes the tiles from one to `last_x` as plain ground, two cells each. */
void terrain_copy_row(const struct terrain_map *map, struct point from, int32_t last_x,
                      struct cell *cells);

struct face terrain_face(const struct draw_context *context, const struct terrain_map *map,
                         struct point at);

/* Fills `pixels`, whose size the caller has set. */
void terrain_pixels(const struct draw_context *context, const struct terrain_map *map,
                    struct point at, struct pixels *pixels);

void draw_tile(struct draw_context *context, const struct terrain_map *map, struct point at,
               struct box box);

/* Draws what a tile holds on the backdrop, for a legend. */
void draw_lone_sprite(struct draw_context *context, const struct scene_tile *tile, struct box box);

#endif
