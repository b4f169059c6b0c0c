#include "render/board/tile.h"

/* clang-format off */
static const struct look streak_look = {.sprite = {
    "..--.. .--.",
    ".-oo-. -++-",
    "-o**o- -++-",
    "-o**o- .--.",
    ".-oo-.",
    "..--..",
}};

static const struct look cursor_look = {.sprite = {
    "**..** *..*",
    "*....* ....",
    "...... ....",
    "...... *..*",
    "*....*",
    "**..**",
}};
/* clang-format on */

static uint32_t body_colour(const struct draw_context *context, const struct scene_tile *tile)
{
    const uint32_t own = colour_of_look(context, tile->actor);

    if (tile_is(tile, STATE_FLASHING))
        return colour_of(context, INK_WHITE);
    if (tile_is(tile, STATE_MENACING))
        return colour_of_menace(context, tile->actor);
    if (tile_is(tile, STATE_STUNNED))
        return colour_darker(context->tier, own);
    return own;
}

/* The tile takes the sign's colour, but keeps its border so that tiles can still be counted. */
static void tint(const struct draw_context *context, struct pixels *pixels,
                 const struct scene_tile *tile)
{
    const uint32_t colour = pen_of_sign(context, tile).background;
    const int32_t last = pixels->size - 1;

    for (int32_t y = 0; y <= last; y++) {
        for (int32_t x = 0; x < pixels->width; x++) {
            uint32_t *pixel = &pixels->colours[y][x];

            *pixel = colour_mix(context->tier, colour, *pixel, x / 2 == last || y == last ? 45 : 0);
        }
    }
}

static bool shows_sign_sprite(const struct scene_tile *tile)
{
    return tile->actor == NULL && tile->item == NULL && sign_looks[tile->sign].sprite[0] != NULL;
}

/* A sign's sprite is paler than the numbers, which must stand out from it. */
static uint32_t sign_colour(const struct draw_context *context, const struct scene_tile *tile)
{
    const struct pen pen = pen_of_sign(context, tile);

    if (context->tier == TIER_NONE)
        return colour_of(context, INK_WHITE);
    return colour_mix(context->tier, pen.foreground, pen.background, 40);
}

static void add_sprites(const struct draw_context *context, struct pixels *pixels,
                        const struct scene_tile *tile)
{
    const bool covered = tile->actor != NULL && context->tier == TIER_NONE;

    if (shows_sign_sprite(tile))
        sprite_stamp(context, pixels, &sign_looks[tile->sign], sign_colour(context, tile));
    if (tile->item != NULL && !covered)
        sprite_stamp(context, pixels, tile->item, colour_of_look(context, tile->item));
    if (tile->actor != NULL)
        sprite_stamp_actor(context, pixels, tile, body_colour(context, tile));
    else if (tile_is(tile, STATE_STREAKED))
        sprite_stamp(context, pixels, &streak_look, tile->streak);

    if (tile_is(tile, STATE_LOOKED_AT))
        sprite_stamp(context, pixels, &cursor_look, 0);
}

/* Writes a sign on empty ground: in the corner of its sprite, or in the middle if it has none. */
static void draw_sign(struct draw_context *context, const struct scene_tile *tile, struct box box)
{
    const struct face face = face_of_sign(context, tile);
    const bool pictured = shows_sign_sprite(tile);
    const struct box middle = box_centred(box, 2, 1);
    const int32_t x = pictured ? box_right(box) - 2 : middle.x;
    const int32_t y = pictured ? box_bottom(box) - 1 : middle.y;

    if (tile->ground == GROUND_GAP) {
        paint_cell(context, x + 1, y, cell_of(pen_of(context, INK_RIPPLE, INK_GAP), '~'));
        return;
    }
    if (!pictured)
        paint_cell(context, x, y, face.left);
    if (sign_has_text(tile))
        paint_cell(context, x + 1, y, face.right);
}

static void draw_badge(struct draw_context *context, int32_t x, int32_t y, uint32_t colour,
                       uint16_t glyph)
{
    paint_cell(context, x, y, cell_of(pen_bold(context, pen_on_dark(context, colour)), glyph));
}

static void draw_enemy_badges(struct draw_context *context, const struct scene_tile *tile,
                              struct box box)
{
    const bool elite = tile_is(tile, STATE_ELITE);
    const struct pen pen = pen_bold(
        context, elite ? pen_with(pen_block(context, INK_DARK, INK_GOLD), ATTRIBUTE_UNDERLINE)
                       : pen_of(context, INK_WHITE, INK_DARK));
    const int32_t bottom = box_bottom(box) - 1;
    int32_t x = box_right(box) - 1;

    if (sign_is_verdict(tile))
        paint_cell(context, box.x, box.y, sign_cell(context, tile));
    if (tile->part != PART_WHOLE && tile->part != PART_BOTTOM_RIGHT)
        return;
    paint_cell(context, x--, bottom, cell_of(pen, glyph_of_number(tile->hp % 10)));
    if (tile->hp >= 10)
        paint_cell(context, x--, bottom, cell_of(pen, glyph_of_number(tile->hp / 10U)));
    if (tile_is(tile, STATE_WARDED))
        draw_badge(context, x, bottom, colour_of(context, INK_GOLD),
                   glyph_of_look(context, &sign_looks[SIGN_LINK]));
    else if (tile_is(tile, STATE_REGROWING))
        draw_badge(context, x, bottom, colour_of(context, INK_GOOD), '+');
    if (elite && (box.width > SPRITE_SMALL || context->tier == TIER_NONE))
        paint_cell(context, box.x, bottom, cell_of(pen, 'E'));
    if (tile_is(tile, STATE_TARGETED))
        draw_badge(context, box_right(box) - 1, box.y, colour_of(context, INK_ON_MARK), '*');
    else if (tile_is(tile, STATE_STUNNED))
        draw_badge(context, box_right(box) - 1, box.y, colour_of(context, INK_MESSAGE), 'z');
}

/* Written on the player's own colour, so that the figure stays whole and is found first. */
static void draw_player_badges(struct draw_context *context, const struct scene_tile *tile,
                               struct box box)
{
    const struct face face = face_of_tile(context, tile, (struct face){0});
    const int32_t bottom = box_bottom(box) - 1;

    if (face.right.glyph != ' ' && !tile_is(tile, STATE_LOOKED_AT))
        paint_cell(context, box_right(box) - (box.width > SPRITE_TINY ? 2 : 1), bottom, face.right);
    if (tile_is(tile, STATE_CHARGED) && face.right.glyph != u'≈')
        paint_cell(context, box.x + 1, bottom,
                   cell_of(pen_block(context, INK_DARK, INK_GOLD), u'≈'));
}

static void draw_badges(struct draw_context *context, const struct scene_tile *tile, struct box box)
{
    const int32_t right = box_right(box) - 1;
    const int32_t bottom = box_bottom(box) - 1;

    if (tile->actor == &player_look && context->tier != TIER_NONE) {
        draw_player_badges(context, tile, box);
        return;
    }
    if (tile->sign != SIGN_NONE && tile->ground != GROUND_GAP)
        paint_cell(context, right, bottom, sign_cell(context, tile));
    if (tile->actor == &player_look)
        draw_badge(context, box.x + box.width / 2 - 1, box.y + (box.height - 1) / 2,
                   colour_of(context, INK_PLAYER), '@');
    if (tile_is(tile, STATE_MENACING) && !context_has_quadrants(context))
        draw_badge(context, right, box.y, colour_of(context, INK_WHITE), '!');
    if (tile_is(tile, STATE_CHARGED))
        draw_badge(context, box.x, box.y, colour_of(context, INK_TITLE), u'≈');
    if (tile_is(tile, STATE_LAST_HEART))
        paint_cell(context, right, box.y,
                   cell_of(pen_block(context, INK_ON_FATAL, INK_FATAL), u'♥'));
    if (tile->actor != NULL && tile->actor->missile && context->tier >= TIER_256)
        draw_badge(context, box.x, box.y, colour_of_look(context, tile->actor),
                   glyph_of_missile(context, tile->actor, tile->heading));
    if (tile->actor != NULL && tile->item != NULL)
        draw_badge(context, box.x, bottom, colour_of_look(context, tile->item),
                   glyph_of_look(context, tile->item));
    else if (tile->prize != NULL)
        draw_badge(context, box.x + box.width / 2 - 1, box.y + 1,
                   colour_of_look(context, tile->prize), glyph_of_look(context, tile->prize));
    else if (tile->number > 0)
        draw_badge(context, right, bottom, colour_of_look(context, tile->item),
                   glyph_of_number(tile->number));
}

/* With few colours, ground drawn as glyphs is less distracting than pixels. */
static void draw_plain_ground(struct draw_context *context, struct face face, struct box box)
{
    const struct box middle = box_centred(box, 2, 1);

    paint_fill(context, box, face.right);
    paint_cell(context, middle.x, middle.y, face.left);
}

static void add_contents(const struct draw_context *context, struct pixels *pixels,
                         const struct scene_tile *tile)
{
    if (tile->sign != SIGN_NONE && tile->ground != GROUND_GAP)
        tint(context, pixels, tile);
    add_sprites(context, pixels, tile);
}

static void draw_writing(struct draw_context *context, const struct scene_tile *tile,
                         struct box box)
{
    if (tile->hp > 0)
        draw_enemy_badges(context, tile, box);
    else if (tile->actor != NULL || tile->item != NULL)
        draw_badges(context, tile, box);
    else if (tile->sign != SIGN_NONE)
        draw_sign(context, tile, box);
    if (tile_is(tile, STATE_STEP))
        paint_cell(context, box.x + (box.width - 1) / 2, box.y, step_cell(context, tile));
}

static void draw_sprite_tile(struct draw_context *context, const struct terrain_map *map,
                             struct point at, struct box box)
{
    const struct scene_tile *tile = scene_peek(map->scene, at);
    const bool starts_midway = at.y * box.width % 2 != 0;
    struct pixels pixels = {.size = box.width, .width = 2 * box.width};

    if (context->tier < TIER_256 && tile_is_bare(tile)) {
        draw_plain_ground(context, terrain_face(context, map, at), box);
        return;
    }
    terrain_pixels(context, map, at, &pixels);
    add_contents(context, &pixels, tile);
    paint_pixels(context, &pixels, box.x, 2 * box.y - starts_midway);
    draw_writing(context, tile, box);
}

void draw_lone_sprite(struct draw_context *context, const struct scene_tile *tile, struct box box)
{
    struct pixels pixels = {.size = box.width, .width = 2 * box.width};

    pixels_fill(&pixels, (struct box){0, 0, SPRITE_LARGE, SPRITE_LARGE},
                colour_of(context, INK_BACKDROP));
    add_contents(context, &pixels, tile);
    pixels.size += pixels.size % 2;
    paint_pixels(context, &pixels, box.x, 2 * box.y);
    draw_writing(context, tile, box);
}

/* Without half blocks, a large tile is a block with its face in the middle. */
static void draw_enlarged_face(struct draw_context *context, struct face face, struct face bare,
                               struct box box)
{
    const struct box middle = box_centred(box, 2, 1);
    struct cell fill = face.left;

    if (bare.right.glyph == ' ' || face.left.glyph != bare.left.glyph)
        fill.glyph = ' ';
    fill.attributes &= ATTRIBUTE_REVERSE;
    paint_fill(context, box, fill);
    paint_cell(context, middle.x, middle.y, face.left);
    paint_cell(context, middle.x + 1, middle.y, face.right);
}

static void draw_text_tile(struct draw_context *context, const struct terrain_map *map,
                           struct point at, struct box box)
{
    const struct scene_tile *tile = scene_peek(map->scene, at);
    const struct face bare = terrain_face(context, map, at);

    if (box.width == 1) {
        paint_cell(context, box.x, box.y, narrow_face_of_tile(context, tile, bare));
        return;
    }

    const struct face face = tile_is_bare(tile) ? bare : face_of_tile(context, tile, bare);

    if (box.width == 2) {
        paint_cell(context, box.x, box.y, face.left);
        paint_cell(context, box.x + 1, box.y, face.right);
    } else {
        draw_enlarged_face(context, face, bare, box);
    }
}

void draw_tile(struct draw_context *context, const struct terrain_map *map, struct point at,
               struct box box)
{
    if (box.width > 2 && context_has_pixels(context))
        draw_sprite_tile(context, map, at, box);
    else
        draw_text_tile(context, map, at, box);
}
