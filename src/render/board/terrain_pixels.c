/* The ground of one tile, in pixels. Its colours are few and flat, since each costs bytes. */
#include "engine/random.h"
#include "render/board/tile.h"

struct ground_painter {
    const struct draw_context *context;
    const struct terrain_map *map;
    struct pixels *pixels;
    struct point at;
    int32_t size;
};

static void fill(const struct ground_painter *painter, struct box box, uint32_t colour)
{
    pixels_fill(painter->pixels, box, colour);
}

static void fill_lines(const struct ground_painter *painter, int32_t first, int32_t count,
                       uint32_t colour)
{
    fill(painter, (struct box){0, first, painter->size, count}, colour);
}

static enum ground ground_beside(const struct ground_painter *painter, int32_t dx, int32_t dy)
{
    return scene_ground(painter->map->scene, painter->at.x + dx, painter->at.y + dy);
}

static bool is_open(const struct ground_painter *painter, int32_t dx, int32_t dy)
{
    return ground_beside(painter, dx, dy) != GROUND_WALL;
}

/* The lines of a wall that are its top, where its front shows below them. */
static int32_t top_lines(int32_t size)
{
    return (size + 1) / 2;
}

static void paint_masonry(const struct ground_painter *painter, uint32_t colour)
{
    const struct draw_context *context = painter->context;
    const int32_t size = painter->size;
    const int32_t course = top_lines(size);
    const bool dark_joints =
        context->tier == TIER_256 && context->palette.theme != THEME_HIGH_CONTRAST;
    const uint32_t mortar = context->lighting
                                ? shaded(context, colour, INK_BACKDROP, 60)
                                : colour_of(context, dark_joints ? INK_BACKDROP : INK_MORTAR);

    fill_lines(painter, 0, size, colour);
    fill_lines(painter, size - 1, 1, mortar);
    if (size % 2 != 0) {
        fill(painter, (struct box){painter->at.y % 2 * (size / 2), 0, 1, size}, mortar);
        return;
    }
    fill_lines(painter, course - 1, 1, mortar);
    fill(painter, (struct box){size - 1, 0, 1, course}, mortar);
    fill(painter, (struct box){course - 1, course, 1, size - course}, mortar);
}

static void paint_front(const struct ground_painter *painter)
{
    const struct draw_context *context = painter->context;
    const int32_t size = painter->size;
    const int32_t top = top_lines(size);
    const uint32_t brick = colour_of(context, INK_BRICK);

    if (size == SPRITE_TINY) {
        fill_lines(painter, top, size - top, shaded(context, brick, INK_WALL, 50));
        return;
    }
    fill_lines(painter, top, size - top, brick);
    fill(painter, (struct box){0, top, 1, size - top - 1}, colour_of(context, INK_WALL));
    fill(painter, (struct box){size / 2, size - 1, 1, 1}, colour_of(context, INK_WALL));
}

/* Outlines the first `lines` of a wall, which are its top, where they meet anything lower. */
static void paint_rim(const struct ground_painter *painter, int32_t lines)
{
    const uint32_t rim = colour_of(painter->context, INK_WALL_RIM);
    const int32_t ledge = top_lines(painter->size) - 1;

    if (is_open(painter, 0, -1))
        fill_lines(painter, 0, 1, rim);
    if (is_open(painter, 0, 1))
        fill_lines(painter, ledge, 1, rim);
    for (int32_t dx = -1; dx <= 1; dx += 2) {
        const int32_t x = dx < 0 ? 0 : painter->size - 1;

        if (is_open(painter, dx, 0))
            fill(painter, (struct box){x, 0, 1, lines}, rim);
        else if (is_open(painter, dx, 1))
            fill(painter, (struct box){x, ledge, 1, lines - ledge}, rim);
        if (is_open(painter, dx, -1))
            fill(painter, (struct box){x, 0, 1, 1}, rim);
    }
}

/* The smallest tiles have no rim, which would leave too little dark in a thin wall. */
static void paint_wall(const struct ground_painter *painter)
{
    const struct terrain_map *map = painter->map;
    const int32_t depth = terrain_depth(map, painter->at);
    const bool front = terrain_shows_front(map, painter->at);
    const int32_t lines = front ? top_lines(painter->size) : painter->size;

    paint_masonry(painter, map->plain[PLAIN_WALL + depth][0].left.background);
    if (front)
        paint_front(painter);
    if (tile_set_has(&map->scene->pillars, painter->at) && painter->context->tier >= TIER_256)
        fill_lines(painter, 0, lines, map->pillar.left.background);
    else if (painter->size > SPRITE_TINY && depth == 0)
        paint_rim(painter, lines);
}

/* The smallest tiles have no room for a border, so they are chequered. */
static void paint_floor(const struct ground_painter *painter)
{
    const struct draw_context *context = painter->context;
    const struct point at = painter->at;
    const int32_t size = painter->size;
    const int32_t noise = (int32_t)hash_below(hash_add_point(0, at), 64);
    const bool glows = !context->lighting && tile_set_has(&painter->map->lights.reached, at);
    const uint32_t colour = colour_of(context, glows ? INK_GLOW : INK_FLOOR);
    const uint32_t edge = colour_of(context, INK_FLOOR_EDGE);

    if (size <= SPRITE_TINY) {
        fill_lines(painter, 0, size,
                   glows || (at.x + at.y) % 2 == 0 ? colour : shaded(context, edge, INK_FLOOR, 30));
        return;
    }
    fill_lines(painter, 0, size, edge);
    fill(painter, (struct box){0, 0, size - 1, size - 1}, colour);
    if (!tile_is_bare(scene_peek(painter->map->scene, at)))
        return;
    if (noise < (size - 1) * (size - 1))
        fill(painter, (struct box){noise % (size - 1), noise / (size - 1), 1, 1},
             shaded(context, colour, INK_FLOOR_SPECK, 30));
    if (!is_open(painter, 0, -1))
        fill_lines(painter, 0, 1, edge);
}

/* The far side of a gap shows as a cliff, and something glints a long way down. */
static void paint_gap(const struct ground_painter *painter)
{
    const struct draw_context *context = painter->context;
    const int32_t size = painter->size;
    const int32_t along =
        (int32_t)hash_below(hash_add_point(0, painter->at), (uint32_t)size / 2 + 1);

    fill_lines(painter, 0, size, colour_of(context, INK_GAP));
    fill(painter, (struct box){along, size - 2, size / 2, 1},
         shaded(context, colour_of(context, INK_RIPPLE), INK_GAP, 45));
    if (ground_beside(painter, 0, -1) == GROUND_GAP || context->tier < TIER_256)
        return;
    fill_lines(painter, 0, 1, colour_of(context, INK_BRICK));
    for (int32_t x = 1; x < size; x += 2)
        fill(painter, (struct box){x, 1, 1, 1}, colour_of(context, INK_WALL));
}

/* The light is divided by `dullness`. */
static void paint_light(const struct ground_painter *painter, int32_t dullness)
{
    const struct lights near = lights_near(&painter->map->lights, painter->at);
    const int32_t size = painter->size;

    for (int32_t y = 0; y < size; y++) {
        for (int32_t x = 0; x < size; x++) {
            const int32_t across =
                painter->at.x * LIGHT_UNIT + (2 * x + 1 - size) * LIGHT_UNIT / (2 * size);
            const int32_t down =
                painter->at.y * LIGHT_UNIT + (2 * y + 1 - size) * LIGHT_UNIT / (2 * size);

            fill(painter, (struct box){x, y, 1, 1},
                 lights_shine(&near, painter->pixels->colours[y][x + x], across, down, dullness));
        }
    }
}

void terrain_pixels(const struct draw_context *context, const struct terrain_map *map,
                    struct point at, struct pixels *pixels)
{
    const struct ground_painter painter = {context, map, pixels, at, pixels->size};
    const enum ground ground = scene_peek(map->scene, at)->ground;

    if (ground == GROUND_GAP) {
        paint_gap(&painter);
        return;
    }
    if (ground == GROUND_WALL)
        paint_wall(&painter);
    else
        paint_floor(&painter);
    if (context->lighting && tile_set_has(&map->lights.reached, at))
        paint_light(&painter, ground == GROUND_WALL ? 4 : 1);
}
