#include "curses/draw/large_tile.h"

#include "curses/draw/colour.h"

static uint32_t body_colour(const struct painter *painter, const struct spot *spot)
{
    const uint32_t own = colour_of(painter, ink_of_thing(spot->actor));

    if (spot_is(spot, STATE_FLASHING))
        return colour_of(painter, INK_WHITE);
    if (spot_is(spot, STATE_STUNNED))
        return colour_darker(painter->tier, own);
    return own;
}

/* The tile takes the sign's colour, but keeps its border so that tiles can still be counted. */
static void tint(const struct painter *painter, struct pixels *pixels, const struct spot *spot)
{
    const uint32_t colour = pen_of_sign(painter, spot).background;
    const int32_t last = pixels->size - 1;

    for (int32_t y = 0; y <= last; y++) {
        for (int32_t x = 0; x <= last; x++) {
            uint32_t *pixel = &pixels->colours[y][x];

            *pixel = colour_mix(painter->tier, colour, *pixel, x == last || y == last ? 45 : 0);
        }
    }
}

static void add_sprites(const struct painter *painter, struct pixels *pixels,
                        const struct spot *spot)
{
    const bool covered = spot->actor != THING_NONE && painter->tier == TIER_NONE;

    if (spot->item != THING_NONE && !covered)
        sprite_of_thing(painter, pixels, spot->item, colour_of(painter, ink_of_thing(spot->item)));
    if (spot->actor != THING_NONE)
        sprite_of_thing(painter, pixels, spot->actor, body_colour(painter, spot));
    else if (spot->streak != 0)
        sprite_of_streak(painter, pixels, colour_of(painter, spot->streak));
    if (spot_is(spot, STATE_ELITE))
        sprite_of_crown(painter, pixels);
    if (spot_is(spot, STATE_LOOKED_AT))
        sprite_of_cursor(painter, pixels);
}

static struct cell cell_of_pixels(enum tier tier, uint32_t upper, uint32_t lower)
{
    static const uint16_t blocks[2][2] = {{' ', u'▄'}, {u'▀', u'█'}};

    if (tier == TIER_NONE)
        return (struct cell){.glyph = blocks[upper][lower]};
    return (struct cell){upper, lower, upper == lower ? ' ' : u'▀', 0};
}

static void draw_pixels(struct painter *painter, const struct pixels *pixels, struct box box)
{
    for (int32_t y = 0; y < pixels->size; y += 2) {
        for (int32_t x = 0; x < pixels->size; x++)
            paint_cell(
                painter, box.x + x, box.y + y / 2,
                cell_of_pixels(painter->tier, pixels->colours[y][x], pixels->colours[y + 1][x]));
    }
}

/* On bare ground a sign stands in the middle, with its damage beside it. */
static void draw_sign(struct painter *painter, const struct spot *spot, struct box box)
{
    const struct pen pen = pen_of_sign(painter, spot);
    const uint16_t glyph = glyph_of_sign(painter, spot);
    const bool numbered = spot->damage > 0 && spot->ground != GROUND_GAP;
    const int32_t x = box.x + box.width / 2 - 2 + (box.width == SPRITE_SMALL && numbered ? 0 : 1);
    const int32_t y = box.y + (box.height - 1) / 2;

    paint_cell(painter, x, y, cell_of(pen, glyph));
    if (numbered)
        paint_cell(painter, x + 1, y, cell_of(pen, glyph_of_number(spot->damage)));
}

static void draw_badge(struct painter *painter, int32_t x, int32_t y, enum ink ink, uint16_t glyph)
{
    paint_cell(painter, x, y, cell_of(pen_bold(painter, pen_of(painter, ink, INK_DARK)), glyph));
}

/* Top left: the state. Top right: the sign. Bottom left: what lies under. Bottom right: HP. */
static void draw_badges(struct painter *painter, const struct spot *spot, struct box box)
{
    const int32_t right = box_right(box) - 1;
    const int32_t bottom = box_bottom(box) - 1;

    if (spot->sign != SIGN_NONE)
        paint_cell(painter, right, box.y, sign_cell(painter, spot));
    if (spot_is(spot, STATE_STUNNED))
        draw_badge(painter, box.x, box.y, INK_MESSAGE, spot_is(spot, STATE_ELITE) ? 'Z' : 'z');
    else if (spot_is(spot, STATE_ELITE) && painter->tier == TIER_NONE)
        draw_badge(painter, box.x, box.y, INK_TITLE, 'E');
    if (spot_is(spot, STATE_CHARGED))
        draw_badge(painter, box.x, box.y, INK_TITLE, u'≈');
    if (spot_is(spot, STATE_LAST_HEART))
        paint_cell(painter, right, bottom,
                   cell_of(pen_block(painter, INK_ON_FATAL, INK_FATAL), u'♥'));
    if (spot->actor != THING_NONE && spot->item != THING_NONE)
        draw_badge(painter, box.x, bottom, ink_of_thing(spot->item),
                   glyph_of_thing(painter, spot->item));
    else if (spot->prize != THING_NONE)
        draw_badge(painter, box.x + box.width / 2 - 1, box.y + 1, ink_of_thing(spot->prize),
                   glyph_of_thing(painter, spot->prize));
    if (spot->hp > 0)
        draw_badge(painter, right, bottom, INK_WHITE, glyph_of_number(spot->hp));
    if (spot_is(spot, STATE_REGROWING))
        draw_badge(painter, right - 1, bottom, INK_GOOD, '+');
}

void draw_large_tile(struct painter *painter, const struct terrain_map *map, struct point at,
                     struct box box)
{
    const struct spot *spot = &map->scene->spots[at.y][at.x];
    const bool bare = spot->actor == THING_NONE && spot->item == THING_NONE;
    struct pixels pixels = {.size = box.width};

    terrain_pixels(painter, map, at, &pixels);
    if (spot->sign != SIGN_NONE && spot->ground != GROUND_GAP)
        tint(painter, &pixels, spot);
    add_sprites(painter, &pixels, spot);
    draw_pixels(painter, &pixels, box);
    if (!bare)
        draw_badges(painter, spot, box);
    else if (spot->sign != SIGN_NONE)
        draw_sign(painter, spot, box);
}
