#include "render/board/tile.h"

#include <string.h>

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

    map->plain[PLAIN_FLOOR][0] = map->plain[PLAIN_FLOOR][1] =
        face_in(pen_of(context, INK_FLOOR_SPECK, INK_FLOOR), speck, ' ');
    map->gap = face_in(pen_of(context, INK_RIPPLE, INK_GAP), '~', '~');
    for (int32_t depth = 0; depth < WALL_DEPTHS; depth++) {
        map->plain[PLAIN_WALL + depth][0] = wall_face(context, depth, u'▏');
        map->plain[PLAIN_WALL + depth][1] = wall_face(context, depth, u'▁');
    }
    map->plain[PLAIN_FRONT][0] = map->plain[PLAIN_FRONT][1] = front_face(context);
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

static void add_entry(struct terrain_map *map, const struct draw_context *context, struct point at)
{
    const struct scene_tile *tile = scene_peek(map->scene, at);

    if (tile->ground != GROUND_WALL)
        tile_set_add(&map->open, at);
    if (!tile_is_bare(tile) || tile->ground == GROUND_GAP)
        tile_set_add(&map->busy, at);
    lights_add(&map->lights, context, at, tile->item);
}

void terrain_map_build(struct terrain_map *map, const struct draw_context *context,
                       const struct scene *scene)
{
    *map = (struct terrain_map){.scene = scene,
                                .open = tile_set_without(&scene->floor, &scene->entered)};
    for (struct point at = BEFORE_ALL_TILES; tile_set_next(&scene->entered, &at);)
        add_entry(map, context, at);
    for (int32_t y = 0; y < GRID_HEIGHT; y++)
        map->busy.rows[y] |= map->lights.reached.rows[y] | scene->pillars.rows[y];
    for (int32_t depth = 0; depth < WALL_DEPTHS - 1; depth++)
        map->near[depth] = widened(depth == 0 ? &map->open : &map->near[depth - 1]);
    prepare_faces(map, context);
}

/* Each of these sets holds the one before it, so a tile's face is told by how many lack it. */
void terrain_copy_row(const struct terrain_map *map, struct point from, int32_t last_x,
                      struct cell *cells)
{
    const uint32_t open = map->open.rows[from.y];
    const uint32_t fronts = open | (from.y + 1 < GRID_HEIGHT ? map->open.rows[from.y + 1] : 0);
    const uint32_t near[] = {map->near[0].rows[from.y], map->near[1].rows[from.y],
                             map->near[2].rows[from.y]};

    for (int32_t x = (uint8_t)from.x; x <= last_x; x++, cells += 2) {
        const uint32_t inward = (~open >> x & 1U) + (~fronts >> x & 1U) + (~near[0] >> x & 1U) +
                                (~near[1] >> x & 1U) + (~near[2] >> x & 1U);

        memcpy(cells, &map->plain[inward][(x + from.y) & 1], sizeof(struct face));
    }
}

static struct face plain_face(const struct terrain_map *map, struct point at)
{
    struct cell cells[2];

    terrain_copy_row(map, at, at.x, cells);
    return (struct face){cells[0], cells[1]};
}

static struct face unlit_face(const struct terrain_map *map, struct point at)
{
    if (scene_peek(map->scene, at)->ground == GROUND_GAP)
        return map->gap;
    if (!tile_set_has(&map->scene->pillars, at))
        return plain_face(map, at);

    struct face face = map->pillar;

    if (face.left.glyph == u'▂' && !terrain_shows_front(map, at))
        face.left.glyph = face.right.glyph = ' ';
    return face;
}

struct face terrain_face(const struct draw_context *context, const struct terrain_map *map,
                         struct point at)
{
    const enum ground ground = scene_peek(map->scene, at)->ground;
    const struct face face = unlit_face(map, at);
    const int32_t x = at.x * LIGHT_UNIT;
    const int32_t y = at.y * LIGHT_UNIT;
    const bool wall = ground == GROUND_WALL;
    struct pen pen = pen_of(context, INK_GOLD, INK_GLOW);

    if (!tile_set_has(&map->lights.reached, at) || ground == GROUND_GAP ||
        (!context->lighting && (wall || scene_peek(map->scene, at)->item != NULL)))
        return face;
    if (context->lighting) {
        pen.foreground = lights_shine(&map->lights, face.left.foreground, x, y, wall ? 2 : 1);
        pen.background = lights_shine(&map->lights, face.left.background, x, y, wall ? 8 : 2);
    }
    return face_in(pen, face.left.glyph, face.right.glyph);
}
