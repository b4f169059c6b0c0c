#include "render/board/tile.h"

enum {
    FADE_PER_DEPTH = 22, /* percent: deep walls fade into the backdrop */
};

static struct face face_in(struct pen pen, uint16_t left, uint16_t right)
{
    return (struct face){cell_of(pen, left), cell_of(pen, right)};
}

static bool has_thin_blocks(const struct draw_context *context)
{
    return context->tier >= TIER_256 && context_has_glyph(context, u'▁');
}

static struct face wall_face(const struct draw_context *context, int32_t depth, uint16_t joint)
{
    struct pen pen =
        pen_of(context, context->ascii && depth == 0 ? INK_WALL_RIM : INK_MORTAR, INK_WALL);

    pen.foreground = shaded(context, pen.foreground, INK_BACKDROP, FADE_PER_DEPTH * depth);
    pen.background = shaded(context, pen.background, INK_BACKDROP, FADE_PER_DEPTH * depth);
    if (context->ascii)
        return face_in(pen, '#', '#');
    if (!has_thin_blocks(context))
        return depth == 0 ? face_in(pen, u'▒', u'▒') : face_in(pen, u'░', u'░');
    return face_in(pen, joint, u'▁');
}

/* The 256 colours have few dark tints, so a thin coloured ledge gives the grey walls a hue. */
static struct face front_face(const struct draw_context *context)
{
    if (!has_thin_blocks(context))
        return wall_face(context, 0, ' ');
    if (context->tier == TIER_256)
        return face_in(pen_of(context, INK_WALL_RIM, INK_WALL), u'▂', u'▂');
    return face_in(pen_of(context, INK_BRICK, INK_WALL), u'▄', u'▄');
}

/* A pillar is paler than the floor, since a dark one would be mistaken for a gap. */
static struct face pillar_face(const struct draw_context *context)
{
    if (!has_thin_blocks(context))
        return wall_face(context, 0, ' ');
    return face_in(pen_of(context, INK_BRICK, INK_WALL_RIM), u'▂', u'▂');
}

static void prepare_faces(struct terrain_map *map, const struct draw_context *context)
{
    const uint16_t speck = context->tier == TIER_NONE ? '.' : glyph_or(context, u'·', '.');

    map->floor = face_in(pen_of(context, INK_FLOOR_SPECK, INK_FLOOR), speck, ' ');
    map->gap = face_in(pen_of(context, INK_RIPPLE, INK_GAP), '~', '~');
    for (int32_t depth = 0; depth < WALL_DEPTHS; depth++) {
        map->walls[depth][0] = wall_face(context, depth, u'▏');
        map->walls[depth][1] = wall_face(context, depth, u'▁');
    }
    map->wall_front = front_face(context);
    map->pillar = pillar_face(context);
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

static void add_busy_tile(struct terrain_map *map, const struct draw_context *context,
                          struct point at)
{
    const struct scene_tile *tile = &map->scene->tiles[at.y][at.x];

    tile_set_add(&map->busy, at);
    lights_add(&map->lights, context, at, tile->item);
}

static void add_row(struct terrain_map *map, const struct draw_context *context, int32_t y)
{
    const struct scene_tile *row = map->scene->tiles[y];
    uint32_t open = 0;

    for (int32_t x = 0; x < GRID_WIDTH; x++) {
        open |= (uint32_t)(row[x].ground != GROUND_WALL) << x;
        if (!tile_is_bare(&row[x]) || row[x].ground == GROUND_GAP)
            add_busy_tile(map, context, point_at(x, y));
    }
    map->open.rows[y] = open;
}

void terrain_map_build(struct terrain_map *map, const struct draw_context *context,
                       const struct scene *scene)
{
    *map = (struct terrain_map){.scene = scene};
    for (int32_t y = 0; y < GRID_HEIGHT; y++)
        add_row(map, context, y);
    for (int32_t y = 0; y < GRID_HEIGHT; y++)
        map->busy.rows[y] |= map->lights.reached.rows[y] | scene->pillars.rows[y];
    for (int32_t depth = 0; depth < WALL_DEPTHS - 1; depth++)
        map->near[depth] = widened(depth == 0 ? &map->open : &map->near[depth - 1]);
    prepare_faces(map, context);
}

static struct face unlit_face(const struct terrain_map *map, struct point at)
{
    if (map->scene->tiles[at.y][at.x].ground == GROUND_GAP)
        return map->gap;
    if (!tile_set_has(&map->scene->pillars, at))
        return *terrain_plain_face(map, at);

    struct face face = map->pillar;

    if (face.left.glyph == u'▂' && !terrain_shows_front(map, at))
        face.left.glyph = face.right.glyph = ' ';
    return face;
}

struct face terrain_face(const struct draw_context *context, const struct terrain_map *map,
                         struct point at)
{
    const enum ground ground = map->scene->tiles[at.y][at.x].ground;
    const struct face face = unlit_face(map, at);
    const int32_t x = at.x * LIGHT_UNIT;
    const int32_t y = at.y * LIGHT_UNIT;
    const bool wall = ground == GROUND_WALL;
    struct pen pen = pen_of(context, INK_GOLD, INK_GLOW);

    if (!tile_set_has(&map->lights.reached, at) || ground == GROUND_GAP ||
        (!context->lighting && (wall || map->scene->tiles[at.y][at.x].item != NULL)))
        return face;
    if (context->lighting) {
        pen.foreground = lights_shine(&map->lights, face.left.foreground, x, y, wall ? 2 : 1);
        pen.background = lights_shine(&map->lights, face.left.background, x, y, wall ? 8 : 2);
    }
    return face_in(pen, face.left.glyph, face.right.glyph);
}
