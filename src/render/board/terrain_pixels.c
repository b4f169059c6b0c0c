#include "engine/random.h"
#include "render/board/tile.h"

/* A pixel's place in its tile. */
struct pixel {
    struct point tile;
    int32_t x, y, size;
    uint32_t noise; /* the same throughout the tile */
};

static bool is_mortar(struct pixel pixel)
{
    const int32_t course = pixel.size / 2;
    const int32_t joint = pixel.y < course ? pixel.size - 1 : course - 1;

    return pixel.y % course == course - 1 || pixel.x == joint;
}

static bool is_wall_front(const struct terrain_map *map, struct pixel pixel)
{
    return pixel.y >= pixel.size / 2 && terrain_shows_front(map, pixel.tile);
}

static bool is_wall_top(const struct terrain_map *map, struct pixel pixel, int32_t dx, int32_t dy)
{
    const int32_t x = pixel.x + dx + pixel.size;
    const int32_t y = pixel.y + dy + pixel.size;

    pixel.tile = point_add(pixel.tile, point_at(x / pixel.size - 1, y / pixel.size - 1));
    pixel.y = y % pixel.size;
    return !point_on_grid(pixel.tile) ||
           (!tile_set_has(&map->open, pixel.tile) && !is_wall_front(map, pixel));
}

static bool is_rim(const struct terrain_map *map, struct pixel pixel)
{
    for (int32_t dy = -1; dy <= 1; dy++) {
        if (!is_wall_top(map, pixel, -1, dy) || !is_wall_top(map, pixel, 0, dy) ||
            !is_wall_top(map, pixel, 1, dy))
            return true;
    }
    return false;
}

static uint32_t wall_front_pixel(const struct draw_context *context, struct pixel pixel)
{
    const bool lowest = pixel.y == pixel.size - 1;

    if (pixel.size == SPRITE_SMALL && context->tier == TIER_256)
        return colour_of(context, lowest ? INK_BRICK : INK_WALL_RIM);
    if (pixel.size == SPRITE_SMALL)
        return shaded(context, colour_of(context, INK_BRICK), INK_WALL_RIM, lowest ? 0 : 35);
    return colour_of(context, pixel.x == (lowest ? pixel.size / 2 : 0) ? INK_WALL : INK_BRICK);
}

/* Small tiles have no rim, which would leave too little dark in a thin wall. */
static uint32_t wall_pixel(const struct draw_context *context, const struct terrain_map *map,
                           struct pixel pixel)
{
    const int32_t depth = terrain_depth(map, pixel.tile);
    const uint32_t colour = map->walls[depth][0].left.background;

    if (tile_set_has(&map->scene->pillars, pixel.tile) && context->tier >= TIER_256 &&
        !is_wall_front(map, pixel))
        return map->pillar.left.background;
    if (is_wall_front(map, pixel))
        return wall_front_pixel(context, pixel);
    if (pixel.size == SPRITE_LARGE && depth == 0 && is_rim(map, pixel))
        return colour_of(context, INK_WALL_RIM);
    if (!is_mortar(pixel))
        return colour;
    return context->lighting ? shaded(context, colour, INK_BACKDROP, 60)
                             : colour_of(context, INK_MORTAR);
}

static uint32_t floor_pixel(const struct draw_context *context, const struct terrain_map *map,
                            struct pixel pixel)
{
    const bool edge = pixel.x == pixel.size - 1 || pixel.y == pixel.size - 1;
    const bool speck = (int32_t)(pixel.noise / 4 % 64) == pixel.y * pixel.size + pixel.x;
    const bool glows = !context->lighting && tile_set_has(&map->lights.reached, pixel.tile);
    uint32_t colour = colour_of(context, INK_FLOOR_EDGE);

    if (!edge)
        colour = shaded(context, colour_of(context, glows ? INK_GLOW : INK_FLOOR), INK_FLOOR_SPECK,
                        speck ? 40 : 7 * (int32_t)(pixel.noise % 3));
    if (pixel.y == 0 && scene_ground(map->scene, pixel.tile.x, pixel.tile.y - 1) == GROUND_WALL)
        colour = shaded(context, colour, INK_WALL, 35);
    return colour;
}

/* The far side of a gap shows as a cliff, and something glints a long way down. */
static uint32_t gap_pixel(const struct draw_context *context, const struct terrain_map *map,
                          struct pixel pixel)
{
    const bool cliff = scene_ground(map->scene, pixel.tile.x, pixel.tile.y - 1) != GROUND_GAP;
    const int32_t along = (pixel.x + (int32_t)pixel.noise) % pixel.size;

    if (cliff && pixel.y < 1 + pixel.x % 2 && context->tier >= TIER_256)
        return colour_of(context, pixel.y == 0 ? INK_BRICK : INK_WALL);
    if (pixel.y == pixel.size - 2 && along < pixel.size / 2)
        return shaded(context, colour_of(context, INK_RIPPLE), INK_GAP, 45);
    return colour_of(context, INK_GAP);
}

void terrain_pixels(const struct draw_context *context, const struct terrain_map *map,
                    struct point at, struct pixels *pixels)
{
    static uint32_t (*const textures[])(const struct draw_context *, const struct terrain_map *,
                                        struct pixel) = {
        [GROUND_WALL] = wall_pixel, [GROUND_FLOOR] = floor_pixel, [GROUND_GAP] = gap_pixel};
    const enum ground ground = map->scene->tiles[at.y][at.x].ground;
    const bool lit =
        context->lighting && ground != GROUND_GAP && tile_set_has(&map->lights.reached, at);
    const int32_t pitch = LIGHT_UNIT / pixels->size;
    const int32_t corner = (pitch - LIGHT_UNIT) / 2;
    struct pixel pixel = {at, 0, 0, pixels->size, hash_below(hash_add_point(0, at), 1024)};

    for (; pixel.y < pixel.size; pixel.y++) {
        for (pixel.x = 0; pixel.x < pixel.size; pixel.x++) {
            uint32_t colour = textures[ground](context, map, pixel);

            if (lit)
                colour = lights_shine(
                    &map->lights, colour, at.x * LIGHT_UNIT + corner + pixel.x * pitch,
                    at.y * LIGHT_UNIT + corner + pixel.y * pitch, ground == GROUND_WALL ? 4 : 1);
            pixels->colours[pixel.y][pixel.x] = colour;
        }
    }
}
