#include "curses/draw/terrain.h"

#include "curses/draw/colour.h"
#include "engine/array.h"
#include "engine/random.h"

enum {
    LIGHT_STEP = 4, /* percent; bands suit pixel art, and keep the colour pairs few */
};

/* clang-format off */
static const struct light lamps[THING_COUNT] = {
    [THING_GATE]    = {.ink = INK_GOLD,     .reach = 42, .strength = 46},
    [THING_DOOR]    = {.ink = INK_GOLD,     .reach = 36, .strength = 40},
    [THING_STAIRS]  = {.ink = INK_GOLD,     .reach = 36, .strength = 40},
    [THING_LIT_URN] = {.ink = INK_WANDERER, .reach = 22, .strength = 40},
    [THING_CHEST]   = {.ink = INK_GOLD,     .reach = 20, .strength = 28},
    [THING_RELIC]   = {.ink = INK_RELIC,    .reach = 20, .strength = 28},
    [THING_UPGRADE] = {.ink = INK_KEY,      .reach = 13, .strength = 24},
    [THING_COIN]    = {.ink = INK_GOLD,     .reach = 13, .strength = 24},
    [THING_POTION]  = {.ink = INK_POTION,   .reach = 13, .strength = 24},
    [THING_PLAYER]  = {.ink = INK_PLAYER,   .reach = 26, .strength = 26},
    [THING_BOLT]    = {.ink = INK_SHOOTER,  .reach = 13, .strength = 30},
    [THING_WARDEN]  = {.ink = INK_WARDEN,   .reach = 26, .strength = 30},
};
/* clang-format on */

static void add_light(struct terrain_map *map, struct point at, enum thing thing)
{
    if (lamps[thing].reach == 0 || map->light_count == LIGHTS_MAX)
        return;
    map->lights[map->light_count] = lamps[thing];
    map->lights[map->light_count++].at = at;
}

static struct tile_set widened(const struct tile_set *set)
{
    struct tile_set wider;

    for (int32_t y = 0; y < GRID_HEIGHT; y++) {
        const uint32_t rows =
            set->rows[greater(y - 1, 0)] | set->rows[y] | set->rows[lesser(y + 1, GRID_HEIGHT - 1)];

        wider.rows[y] = rows << 1 | rows | rows >> 1;
    }
    return wider;
}

void terrain_survey(struct terrain_map *map, const struct scene *scene, bool sprites)
{
    struct tile_set open = {0};

    map->scene = scene;
    map->light_count = 0;
    for (struct point at = {0, 0}; at.y < GRID_HEIGHT; at.y++) {
        for (at.x = 0; at.x < GRID_WIDTH; at.x++) {
            const struct spot *spot = &scene->spots[at.y][at.x];

            if (spot->ground == GROUND_WALL)
                continue;
            tile_set_add(&open, at);
            add_light(map, at, spot->item);
            if (sprites)
                add_light(map, at, spot_is(spot, STATE_ELITE) ? THING_CHEST : spot->actor);
        }
    }
    for (size_t i = 0; i < COUNT_OF(map->near); i++)
        open = map->near[i] = widened(&open);
}

/* 0 for a wall that touches open ground, and up to 3 for those behind it. */
static int32_t depth_of(const struct terrain_map *map, struct point at)
{
    return !tile_set_has(&map->near[0], at) + !tile_set_has(&map->near[1], at) +
           !tile_set_has(&map->near[2], at);
}

/* Open floor lies below, so this wall shows its face. */
static bool faces_us(const struct terrain_map *map, struct point at)
{
    return scene_ground(map->scene, at.x, at.y + 1) != GROUND_WALL;
}

static uint32_t sunk(const struct easel *easel, enum ink ink, int32_t depth)
{
    const int32_t percent = easel->lighting ? 22 * depth : 0;

    return colour_mix(easel->tier, colour_of(easel, ink), colour_of(easel, INK_BACKDROP), percent);
}

static uint32_t noise_at(struct point at)
{
    return hash_below(hash_add_point(0, at), 1024);
}

/* The lights that reach some part of a tile. */
static uint32_t lights_on(const struct terrain_map *map, struct point at, struct light *lights)
{
    uint32_t count = 0;

    for (uint32_t i = 0; i < map->light_count; i++) {
        const int32_t tiles = point_span(point_between(at, map->lights[i].at));

        if (tiles * LIGHT_UNIT - LIGHT_UNIT / 2 < map->lights[i].reach)
            lights[count++] = map->lights[i];
    }
    return count;
}

/* In percent, at a place measured in LIGHT_UNITs from the centre of the first tile. */
static int32_t brightness(const struct light *light, int32_t x, int32_t y)
{
    const int32_t dx = x - light->at.x * LIGHT_UNIT;
    const int32_t dy = y - light->at.y * LIGHT_UNIT;
    const int32_t left =
        greater(0, 100 - 100 * (dx * dx + dy * dy) / (light->reach * light->reach));

    return light->strength * left * left / 100 * left / 10000 / LIGHT_STEP * LIGHT_STEP;
}

static uint32_t lit(const struct easel *easel, uint32_t colour, const struct light *lights,
                    uint32_t count, int32_t x, int32_t y, int32_t divisor)
{
    for (uint32_t i = 0; i < count; i++)
        colour = colour_mix(TIER_DIRECT, colour, colour_of(easel, lights[i].ink),
                            brightness(&lights[i], x, y) / divisor);
    return colour;
}

/* Without lighting, a way out still glows on the tiles beside it. */
static bool in_glow(const struct terrain_map *map, struct point at)
{
    for (uint32_t i = 0; i < map->light_count; i++) {
        if (map->lights[i].reach >= 3 * LIGHT_UNIT && point_distance(map->lights[i].at, at) <= 1)
            return true;
    }
    return false;
}

static struct face face_in(struct pen pen, uint16_t left, uint16_t right)
{
    return (struct face){cell_of(pen, left), cell_of(pen, right)};
}

static struct face wall_face(const struct easel *easel, const struct terrain_map *map,
                             struct point at)
{
    const int32_t depth = depth_of(map, at);
    const bool staggered = (at.x + at.y) % 2 == 0;
    struct pen pen = pen_of(easel, INK_MORTAR, INK_WALL);

    if (easel->ascii)
        return face_in(depth == 0 ? pen_of(easel, INK_WALL_RIM, INK_WALL) : pen, '#', '#');
    if (easel->tier < TIER_256)
        return depth == 0 ? face_in(pen, u'▒', u'▒') : face_in(pen, u'░', u'░');
    if (faces_us(map, at))
        return face_in(pen_of(easel, INK_BRICK, INK_WALL), u'▄', u'▄');
    pen.foreground = sunk(easel, INK_MORTAR, depth);
    pen.background = sunk(easel, INK_WALL, depth);
    return face_in(pen, staggered ? u'▏' : u'▁', u'▁');
}

static struct face floor_face(const struct easel *easel, const struct terrain_map *map,
                              struct point at)
{
    const bool glows = !easel->lighting && in_glow(map, at);
    const struct pen pen =
        glows ? pen_of(easel, INK_GOLD, INK_GLOW) : pen_of(easel, INK_FLOOR_SPECK, INK_FLOOR);

    return face_in(pen, easel->tier == TIER_NONE ? '.' : glyph_or(easel, u'·', '.'), ' ');
}

struct face terrain_face(const struct easel *easel, const struct terrain_map *map, struct point at)
{
    const enum ground ground = map->scene->spots[at.y][at.x].ground;

    if (ground == GROUND_GAP)
        return face_in(pen_of(easel, INK_RIPPLE, INK_GAP), '~', '~');

    struct face face =
        ground == GROUND_WALL ? wall_face(easel, map, at) : floor_face(easel, map, at);
    struct light lights[LIGHTS_MAX];
    const uint32_t count = easel->lighting ? lights_on(map, at, lights) : 0;

    if (count > 0) {
        const int32_t x = at.x * LIGHT_UNIT;
        const int32_t y = at.y * LIGHT_UNIT;
        const bool wall = ground == GROUND_WALL;

        face.left.foreground = face.right.foreground =
            lit(easel, face.left.foreground, lights, count, x, y, wall ? 2 : 1);
        face.left.background = face.right.background =
            lit(easel, face.left.background, lights, count, x, y, wall ? 8 : 2);
    }
    return face;
}

/* A pixel's place in its tile. */
struct grain {
    struct point tile;
    int32_t x, y, size;
};

static bool is_mortar(struct grain grain)
{
    const int32_t course = grain.size / 2;
    const int32_t joint = grain.y < course ? grain.size - 1 : course - 1;

    return grain.y % course == course - 1 || grain.x == joint;
}

/* The lower part of a wall above open ground is its face. */
static bool is_face(const struct terrain_map *map, struct grain grain)
{
    return grain.y >= grain.size / 2 && faces_us(map, grain.tile);
}

static bool is_wall_top(const struct terrain_map *map, struct grain grain, int32_t dx, int32_t dy)
{
    const int32_t x = grain.x + dx + grain.size;
    const int32_t y = grain.y + dy + grain.size;

    grain.tile = point_add(grain.tile, point_at(x / grain.size - 1, y / grain.size - 1));
    grain.y = y % grain.size;
    return scene_ground(map->scene, grain.tile.x, grain.tile.y) == GROUND_WALL &&
           !is_face(map, grain);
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

static uint32_t wall_pixel(const struct easel *easel, const struct terrain_map *map,
                           struct grain grain)
{
    const int32_t depth = depth_of(map, grain.tile);

    if (grain.size == SPRITE_SMALL && is_face(map, grain)) {
        const uint32_t brick = colour_of(easel, INK_BRICK);

        return grain.y == grain.size - 1 || !easel->lighting
                   ? brick
                   : colour_mix(TIER_DIRECT, brick, colour_of(easel, INK_WALL_RIM), 35);
    }
    if (is_face(map, grain)) {
        const bool joint = grain.x == (grain.y == grain.size - 1 ? grain.size / 2 : 0);

        return colour_of(easel, joint ? INK_WALL : INK_BRICK);
    }
    if (grain.size == SPRITE_LARGE && depth == 0 && is_rim(map, grain))
        return colour_of(easel, INK_WALL_RIM);
    if (!easel->lighting || !is_mortar(grain))
        return sunk(easel, INK_WALL, depth);
    return colour_mix(TIER_DIRECT, sunk(easel, INK_WALL, depth), colour_of(easel, INK_BACKDROP),
                      60);
}

static uint32_t floor_pixel(const struct easel *easel, const struct terrain_map *map,
                            struct grain grain)
{
    const uint32_t noise = noise_at(grain.tile);
    const bool edge = grain.x == grain.size - 1 || grain.y == grain.size - 1;
    uint32_t colour = colour_of(easel, edge ? INK_FLOOR_EDGE : INK_FLOOR);

    if (!easel->lighting)
        return !edge && in_glow(map, grain.tile) ? colour_of(easel, INK_GLOW) : colour;
    if (!edge) {
        const bool speck = (int32_t)(noise / 4 % 64) == grain.y * grain.size + grain.x;

        colour = colour_mix(TIER_DIRECT, colour, colour_of(easel, INK_FLOOR_SPECK),
                            speck ? 40 : 7 * (int32_t)(noise % 3));
    }
    if (grain.y == 0 && scene_ground(map->scene, grain.tile.x, grain.tile.y - 1) == GROUND_WALL)
        colour = colour_mix(TIER_DIRECT, colour, colour_of(easel, INK_WALL), 35);
    return colour;
}

/* The far side of a gap shows as a cliff, and something glints a long way down. */
static uint32_t gap_pixel(const struct easel *easel, const struct terrain_map *map,
                          struct grain grain)
{
    const bool cliff = scene_ground(map->scene, grain.tile.x, grain.tile.y - 1) != GROUND_GAP;
    const int32_t along = (grain.x + (int32_t)noise_at(grain.tile)) % grain.size;

    if (cliff && grain.y < 1 + grain.x % 2 && easel->tier >= TIER_256)
        return colour_of(easel, grain.y == 0 ? INK_BRICK : INK_WALL);
    if (grain.y != grain.size - 2 || along >= grain.size / 2)
        return colour_of(easel, INK_GAP);
    return colour_mix(easel->tier, colour_of(easel, INK_RIPPLE), colour_of(easel, INK_GAP),
                      easel->lighting ? 45 : 0);
}

void terrain_pixels(const struct easel *easel, const struct terrain_map *map, struct point at,
                    struct pixels *pixels)
{
    static uint32_t (*const textures[])(const struct easel *, const struct terrain_map *,
                                        struct grain) = {
        [GROUND_WALL] = wall_pixel, [GROUND_FLOOR] = floor_pixel, [GROUND_GAP] = gap_pixel};
    const enum ground ground = map->scene->spots[at.y][at.x].ground;
    struct light lights[LIGHTS_MAX];
    const uint32_t count = easel->lighting && ground != GROUND_GAP ? lights_on(map, at, lights) : 0;
    const int32_t pitch = LIGHT_UNIT / pixels->size;
    const int32_t corner = (pitch - LIGHT_UNIT) / 2;

    for (struct grain grain = {at, 0, 0, pixels->size}; grain.y < grain.size; grain.y++) {
        for (grain.x = 0; grain.x < grain.size; grain.x++)
            pixels->colours[grain.y][grain.x] =
                lit(easel, textures[ground](easel, map, grain), lights, count,
                    at.x * LIGHT_UNIT + corner + grain.x * pitch,
                    at.y * LIGHT_UNIT + corner + grain.y * pitch, ground == GROUND_WALL ? 4 : 1);
    }
}
