#include "engine/random.h"
#include "render/board/terrain.h"
#include "render/colour.h"

/* A pixel's place in its tile. */
struct grain {
    struct point tile;
    int32_t x, y, size;
    uint32_t noise; /* the same throughout the tile */
};

/* Shading is a part of the lighting: without that, colours stay as they were chosen. */
static uint32_t shaded(const struct draw_context *context, uint32_t colour, enum ink toward,
                       int32_t percent)
{
    return context->lighting
               ? colour_mix(context->tier, colour, colour_of(context, toward), percent)
               : colour;
}

static bool is_mortar(struct grain grain)
{
    const int32_t course = grain.size / 2;
    const int32_t joint = grain.y < course ? grain.size - 1 : course - 1;

    return grain.y % course == course - 1 || grain.x == joint;
}

static bool is_wall_front(const struct terrain_map *map, struct grain grain)
{
    return grain.y >= grain.size / 2 && terrain_shows_front(map, grain.tile);
}

static bool is_wall_top(const struct terrain_map *map, struct grain grain, int32_t dx, int32_t dy)
{
    const int32_t x = grain.x + dx + grain.size;
    const int32_t y = grain.y + dy + grain.size;

    grain.tile = point_add(grain.tile, point_at(x / grain.size - 1, y / grain.size - 1));
    grain.y = y % grain.size;
    return !point_on_grid(grain.tile) ||
           (!tile_set_has(&map->open, grain.tile) && !is_wall_front(map, grain));
}

static bool is_rim(const struct terrain_map *map, struct grain grain)
{
    for (int32_t dy = -1; dy <= 1; dy++) {
        if (!is_wall_top(map, grain, -1, dy) || !is_wall_top(map, grain, 0, dy) ||
            !is_wall_top(map, grain, 1, dy))
            return true;
    }
    return false;
}

static uint32_t wall_front_pixel(const struct draw_context *context, struct grain grain)
{
    const bool lowest = grain.y == grain.size - 1;

    if (grain.size == SPRITE_SMALL && context->tier == TIER_256)
        return colour_of(context, lowest ? INK_BRICK : INK_WALL_RIM);
    if (grain.size == SPRITE_SMALL)
        return shaded(context, colour_of(context, INK_BRICK), INK_WALL_RIM, lowest ? 0 : 35);
    return colour_of(context, grain.x == (lowest ? grain.size / 2 : 0) ? INK_WALL : INK_BRICK);
}

/* Small tiles have no rim, which would leave too little dark in a thin wall. */
static uint32_t wall_pixel(const struct draw_context *context, const struct terrain_map *map,
                           struct grain grain)
{
    const int32_t depth = terrain_depth(map, grain.tile);
    const uint32_t colour = map->walls[depth][0].left.background;

    if (tile_set_has(&map->scene->pillars, grain.tile) && context->tier >= TIER_256 &&
        !is_wall_front(map, grain))
        return map->pillar.left.background;
    if (is_wall_front(map, grain))
        return wall_front_pixel(context, grain);
    if (grain.size == SPRITE_LARGE && depth == 0 && is_rim(map, grain))
        return colour_of(context, INK_WALL_RIM);
    if (!is_mortar(grain))
        return colour;
    return context->lighting ? shaded(context, colour, INK_BACKDROP, 60)
                             : colour_of(context, INK_MORTAR);
}

static uint32_t floor_pixel(const struct draw_context *context, const struct terrain_map *map,
                            struct grain grain)
{
    const bool edge = grain.x == grain.size - 1 || grain.y == grain.size - 1;
    const bool speck = (int32_t)(grain.noise / 4 % 64) == grain.y * grain.size + grain.x;
    const bool glows = !context->lighting && tile_set_has(&map->lights.reached, grain.tile);
    uint32_t colour = colour_of(context, INK_FLOOR_EDGE);

    if (!edge)
        colour = shaded(context, colour_of(context, glows ? INK_GLOW : INK_FLOOR), INK_FLOOR_SPECK,
                        speck ? 40 : 7 * (int32_t)(grain.noise % 3));
    if (grain.y == 0 && scene_ground(map->scene, grain.tile.x, grain.tile.y - 1) == GROUND_WALL)
        colour = shaded(context, colour, INK_WALL, 35);
    return colour;
}

/* The far side of a gap shows as a cliff, and something glints a long way down. */
static uint32_t gap_pixel(const struct draw_context *context, const struct terrain_map *map,
                          struct grain grain)
{
    const bool cliff = scene_ground(map->scene, grain.tile.x, grain.tile.y - 1) != GROUND_GAP;
    const int32_t along = (grain.x + (int32_t)grain.noise) % grain.size;

    if (cliff && grain.y < 1 + grain.x % 2 && context->tier >= TIER_256)
        return colour_of(context, grain.y == 0 ? INK_BRICK : INK_WALL);
    if (grain.y == grain.size - 2 && along < grain.size / 2)
        return shaded(context, colour_of(context, INK_RIPPLE), INK_GAP, 45);
    return colour_of(context, INK_GAP);
}

void terrain_pixels(const struct draw_context *context, const struct terrain_map *map,
                    struct point at, struct pixels *pixels)
{
    static uint32_t (*const textures[])(const struct draw_context *, const struct terrain_map *,
                                        struct grain) = {
        [GROUND_WALL] = wall_pixel, [GROUND_FLOOR] = floor_pixel, [GROUND_GAP] = gap_pixel};
    const enum ground ground = map->scene->spots[at.y][at.x].ground;
    const bool lit =
        context->lighting && ground != GROUND_GAP && tile_set_has(&map->lights.reached, at);
    const int32_t pitch = LIGHT_UNIT / pixels->size;
    const int32_t corner = (pitch - LIGHT_UNIT) / 2;
    struct grain grain = {at, 0, 0, pixels->size, hash_below(hash_add_point(0, at), 1024)};

    for (; grain.y < grain.size; grain.y++) {
        for (grain.x = 0; grain.x < grain.size; grain.x++) {
            uint32_t colour = textures[ground](context, map, grain);

            if (lit)
                colour = lights_shine(
                    &map->lights, context, colour, at.x * LIGHT_UNIT + corner + grain.x * pitch,
                    at.y * LIGHT_UNIT + corner + grain.y * pitch, ground == GROUND_WALL ? 4 : 1);
            pixels->colours[grain.y][grain.x] = colour;
        }
    }
}
