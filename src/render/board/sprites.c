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

void sprite_stamp(const struct draw_context *context, struct pixels *pixels,
                  const struct look *look, uint32_t body)
{
    const int32_t start = look_sprite_column(look, pixels->size);

    for (int32_t y = 0; y < pixels->size; y++) {
        for (int32_t x = 0; x < pixels->size; x++) {
            const char letter = look->sprite[y][start + x];

            if (letter == '.')
                continue;
            pixels->colours[y][x] = colour_of_letter(context, letter, body);
            pixels->eyes[y / 2][x] = letter == 'e' ? u'•' : (letter == 'c' ? '-' : 0);
        }
    }
}
