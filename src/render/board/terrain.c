#include "render/board/terrain.h"

#include "render/colour.h"

/* Deep walls fade into the backdrop. */
static uint32_t sunk(const struct easel *easel, uint32_t colour, int32_t depth)
{
    return easel->lighting
               ? colour_mix(easel->tier, colour, colour_of(easel, INK_BACKDROP), 22 * depth)
               : colour;
}

static struct face face_in(struct pen pen, uint16_t left, uint16_t right)
{
    return (struct face){cell_of(pen, left), cell_of(pen, right)};
}

static bool has_thin_blocks(const struct easel *easel)
{
    return easel->tier >= TIER_256 && easel_has_glyph(easel, u'▁');
}

static struct face wall_face(const struct easel *easel, int32_t depth, uint16_t joint)
{
    struct pen pen =
        pen_of(easel, easel->ascii && depth == 0 ? INK_WALL_RIM : INK_MORTAR, INK_WALL);

    pen.foreground = sunk(easel, pen.foreground, depth);
    pen.background = sunk(easel, pen.background, depth);
    if (easel->ascii)
        return face_in(pen, '#', '#');
    if (!has_thin_blocks(easel))
        return depth == 0 ? face_in(pen, u'▒', u'▒') : face_in(pen, u'░', u'░');
    return face_in(pen, joint, u'▁');
}

/* The 256 colours have no dark tints, so there a thin ledge gives the greys their hue. */
static struct face front_face(const struct easel *easel)
{
    if (!has_thin_blocks(easel))
        return wall_face(easel, 0, ' ');
    if (easel->tier == TIER_256)
        return face_in(pen_of(easel, INK_WALL_RIM, INK_WALL), u'▂', u'▂');
    return face_in(pen_of(easel, INK_BRICK, INK_WALL), u'▄', u'▄');
}

/* Paler than the floor, since a dark square among gaps would be taken for one more. */
static struct face pillar_face(const struct easel *easel)
{
    if (!has_thin_blocks(easel))
        return wall_face(easel, 0, ' ');
    return face_in(pen_of(easel, INK_BRICK, INK_WALL_RIM), u'▂', u'▂');
}

static void prepare_faces(struct terrain_map *map, const struct easel *easel)
{
    const uint16_t speck = easel->tier == TIER_NONE ? '.' : glyph_or(easel, u'·', '.');

    map->floor = face_in(pen_of(easel, INK_FLOOR_SPECK, INK_FLOOR), speck, ' ');
    map->gap = face_in(pen_of(easel, INK_RIPPLE, INK_GAP), '~', '~');
    for (int32_t depth = 0; depth < WALL_DEPTHS; depth++) {
        map->walls[depth][0] = wall_face(easel, depth, u'▏');
        map->walls[depth][1] = wall_face(easel, depth, u'▁');
    }
    map->wall_front = front_face(easel);
    map->pillar = pillar_face(easel);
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

static void survey_busy_spot(struct terrain_map *map, const struct easel *easel, struct point at,
                             bool sprites)
{
    const struct spot *spot = &map->scene->spots[at.y][at.x];

    tile_set_add(&map->busy, at);
    lights_add(&map->lights, easel, at, spot->item);
    if (sprites)
        lights_add(&map->lights, easel, at, spot_is(spot, STATE_ELITE) ? THING_CHEST : spot->actor);
}

static void survey_row(struct terrain_map *map, const struct easel *easel, int32_t y, bool sprites)
{
    const struct spot *row = map->scene->spots[y];
    uint32_t open = 0;

    for (int32_t x = 0; x < GRID_WIDTH; x++) {
        open |= (uint32_t)(row[x].ground != GROUND_WALL) << x;
        if (!spot_is_bare(&row[x]) || row[x].ground == GROUND_GAP)
            survey_busy_spot(map, easel, point_at(x, y), sprites);
    }
    map->open.rows[y] = open;
}

void terrain_survey(struct terrain_map *map, const struct easel *easel, const struct scene *scene,
                    bool sprites)
{
    *map = (struct terrain_map){.scene = scene};
    for (int32_t y = 0; y < GRID_HEIGHT; y++)
        survey_row(map, easel, y, sprites);
    for (int32_t y = 0; y < GRID_HEIGHT; y++)
        map->busy.rows[y] |= map->lights.reached.rows[y] | scene->pillars.rows[y];
    for (int32_t depth = 0; depth < WALL_DEPTHS - 1; depth++)
        map->near[depth] = widened(depth == 0 ? &map->open : &map->near[depth - 1]);
    prepare_faces(map, easel);
}

static struct face unlit_face(const struct terrain_map *map, struct point at)
{
    if (map->scene->spots[at.y][at.x].ground == GROUND_GAP)
        return map->gap;
    if (!tile_set_has(&map->scene->pillars, at))
        return *terrain_plain_face(map, at);

    struct face face = map->pillar;

    if (face.left.glyph == u'▂' && !terrain_shows_front(map, at))
        face.left.glyph = face.right.glyph = ' ';
    return face;
}

struct face terrain_face(const struct easel *easel, const struct terrain_map *map, struct point at)
{
    const enum ground ground = map->scene->spots[at.y][at.x].ground;
    const struct face face = unlit_face(map, at);
    const int32_t x = at.x * LIGHT_UNIT;
    const int32_t y = at.y * LIGHT_UNIT;
    const bool wall = ground == GROUND_WALL;
    struct pen pen = pen_of(easel, INK_GOLD, INK_GLOW);

    if (!tile_set_has(&map->lights.reached, at) || ground == GROUND_GAP ||
        (wall && !easel->lighting))
        return face;
    if (easel->lighting) {
        pen.foreground =
            lights_shine(&map->lights, easel, face.left.foreground, x, y, wall ? 2 : 1);
        pen.background =
            lights_shine(&map->lights, easel, face.left.background, x, y, wall ? 8 : 2);
    }
    return face_in(pen, face.left.glyph, face.right.glyph);
}
