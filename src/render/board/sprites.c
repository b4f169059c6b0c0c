#include "render/board/tile.h"

static uint32_t colour_of_letter(const struct draw_context *context, char letter, uint32_t body)
{
    const uint32_t white = colour_of(context, INK_WHITE);

    switch (letter) {
    case '+':
        return colour_lighter(context->tier, body);
    case '-':
        return colour_darker(context->tier, body);
    case '#':
        return colour_of(context, INK_DARK);
    case '*':
        return white;
    case 'v':
        return body == white ? colour_of(context, INK_DARK) : white;
    case 'a':
        return colour_of(context, INK_PLAYER_ACCENT);
    case 'g':
        return colour_of(context, INK_GOLD);
    case 'r':
        return colour_of(context, INK_FATAL);
    case 's':
        return colour_of(context, INK_STEEL);
    default:
        return body;
    }
}

/* One picture among a look's lines. */
struct picture {
    const char *const *lines;
    int32_t column, width, height;
};

static struct picture picture_in(const char *const *lines, int32_t width, int32_t height)
{
    return (struct picture){lines, sprite_column(lines, width), width, height};
}

/* The picture drawn for this size, or else the best one to scale. */
static struct picture picture_for(const struct draw_context *context, const struct look *look,
                                  int32_t size)
{
    struct picture picture = picture_in(look->fine, 2 * size, size);

    if (picture.column < 0 || !context_has_quadrants(context))
        picture = picture_in(look->sprite, size, size);
    if (picture.column < 0 && size > SPRITE_LARGE)
        picture = picture_in(look->sprite, 2 * SPRITE_LARGE, 2 * SPRITE_LARGE);
    if (picture.column < 0)
        picture = picture_in(look->sprite, SPRITE_LARGE, SPRITE_LARGE);
    return picture;
}

/* Six lines are cut so as to keep the top, the eyes on the third, and the feet. */
static int32_t source_line(struct picture picture, int32_t y, int32_t size)
{
    static const int32_t kept[][SPRITE_MEDIUM] = {
        [SPRITE_TINY] = {0, 2, 4}, [SPRITE_MEDIUM] = {0, 1, 2, 4, 5}};

    if (picture.height == SPRITE_LARGE && size < SPRITE_LARGE)
        return kept[size][y];
    return (2 * y + 1) * picture.height / (2 * size);
}

/* Six columns become five by halving the outer two, which keeps the middle square. */
static int32_t source_column(const struct draw_context *context, struct picture picture, int32_t x,
                             int32_t size)
{
    if (picture.width == SPRITE_LARGE && size == SPRITE_MEDIUM)
        return (x + 1) / 2;
    if (!context_has_quadrants(context))
        return (x | 1) * picture.width / (2 * size);
    return (2 * x + 1) * picture.width / (4 * size);
}

/* Dark and white change places. */
static char glaring(char letter)
{
    if (letter == '#' || letter == 'e')
        return 'v';
    if (letter == '*')
        return '#';
    return letter;
}

void sprite_stamp_actor(const struct draw_context *context, struct pixels *pixels,
                        const struct scene_tile *tile, uint32_t body)
{
    const enum part part = tile->part;
    const bool glares = tile_is(tile, STATE_MENACING) && context_has_quadrants(context);
    const int32_t size = part == PART_WHOLE ? pixels->size : 2 * pixels->size;
    const int32_t top = part >= PART_BOTTOM_LEFT ? pixels->size : 0;
    const int32_t left = part == PART_TOP_RIGHT || part == PART_BOTTOM_RIGHT ? pixels->width : 0;
    const struct picture picture = picture_for(context, tile->actor, size);

    for (int32_t y = 0; y < pixels->size; y++) {
        const char *line = picture.lines[source_line(picture, top + y, size)] + picture.column;

        for (int32_t x = 0; x < pixels->width; x++) {
            char letter = line[source_column(context, picture, left + x, size)];

            if (glares)
                letter = glaring(letter);

            if (letter == '.')
                continue;
            pixels->colours[y][x] = colour_of_letter(context, letter, body);
            pixels->eyes[y / 2][x / 2] = letter == 'e' ? u'•' : (letter == 'c' ? '-' : 0);
        }
    }
}

void sprite_stamp(const struct draw_context *context, struct pixels *pixels,
                  const struct look *look, uint32_t body)
{
    sprite_stamp_actor(context, pixels, &(struct scene_tile){.actor = look}, body);
}
