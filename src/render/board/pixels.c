/* Turns half pixels into cells. A cell has four, but can show only two colours. */
#include "render/board/tile.h"

enum {
    QUARTERS = 4, /* in reading order */
    UPPER_HALF = 3,
};

/* How far the quarters are from being all `one` or `other`. Sets a bit for each nearer `one`. */
static int32_t error_of(enum tier tier, const uint32_t quarters[QUARTERS], uint32_t one,
                        uint32_t other, uint32_t *shape)
{
    int32_t error = 0;

    *shape = 0;
    for (int32_t i = 0; i < QUARTERS; i++) {
        const int32_t to_one = colour_difference(tier, quarters[i], one);
        const int32_t to_other = colour_difference(tier, quarters[i], other);

        *shape |= (uint32_t)(to_one < to_other) << i;
        error += lesser(to_one, to_other);
    }
    return error;
}

/* The same two colours always make the same pen, which saves sending them again. */
static struct cell cell_of_shape(uint32_t shape, uint32_t inside, uint32_t outside)
{
    static const uint16_t quadrants[] = u" ▘▝▀▖▌▞▛▗▚▐▜▄▙▟█";

    return inside > outside ? (struct cell){inside, outside, quadrants[shape], 0}
                            : (struct cell){outside, inside, quadrants[shape ^ 0xF], 0};
}

/* Keeps the two colours that stand in best for all four. */
static struct cell cell_of_quarters(enum tier tier, const uint32_t quarters[QUARTERS])
{
    struct cell best = {quarters[0], quarters[0], ' ', 0};
    int32_t least = INT32_MAX;

    for (int32_t one = 0; one < QUARTERS && least > 0; one++) {
        for (int32_t other = one + 1; other < QUARTERS && least > 0; other++) {
            if (quarters[one] == quarters[other])
                continue;

            uint32_t shape;
            const int32_t error = error_of(tier, quarters, quarters[one], quarters[other], &shape);

            if (error < least)
                best = cell_of_shape(shape, quarters[one], quarters[other]);
            least = lesser(least, error);
        }
    }
    return best;
}

/* `upper` and `lower` each point to the two halves of a pixel. */
static inline struct cell cell_of_pixels(const struct draw_context *context, const uint32_t *upper,
                                         const uint32_t *lower, uint16_t eye)
{
    if (context->tier == TIER_NONE)
        return eye != 0 ? (struct cell){.glyph = eye, .attributes = ATTRIBUTE_REVERSE}
                        : (struct cell){.glyph = glyph_of_halves(*upper != 0, *lower != 0)};
    if (eye != 0)
        return (struct cell){colour_of(context, INK_DARK), *lower, eye, 0};
    if (upper[0] == upper[1] && lower[0] == lower[1])
        return *upper == *lower ? (struct cell){*upper, *upper, ' ', 0}
                                : cell_of_shape(UPPER_HALF, *upper, *lower);
    return cell_of_quarters(context->tier, (uint32_t[]){upper[0], upper[1], lower[0], lower[1]});
}

/*
 * A tile that ends midway down a row stretches its last line over all of it. The cell then holds
 * both halves of that pixel exactly, for the tile below to read.
 */
static void paint_row(struct draw_context *context, const struct pixels *pixels, int32_t line,
                      struct box row)
{
    const struct box shown = box_overlap(row, context_screen(context));
    const uint32_t *lower = pixels->colours[lesser(line + 1, pixels->size - 1)];

    for (int32_t x = shown.x - row.x; shown.height > 0 && x < box_right(shown) - row.x; x++) {
        const int32_t half = 2 * x;
        struct cell *cell = &canvas_row(context->canvas, row.y)[row.x + x];
        const uint32_t above[] = {cell->glyph == u'▌' ? cell->foreground : cell->background,
                                  cell->glyph == u'▐' ? cell->foreground : cell->background};

        *cell = cell_of_pixels(context, line < 0 ? above : &pixels->colours[line][half],
                               &lower[half], line < 0 ? 0 : pixels->eyes[line / 2][x]);
    }
}

void paint_pixels(struct draw_context *context, const struct pixels *pixels, int32_t x,
                  int32_t half_row)
{
    for (int32_t line = half_row % 2 == 0 ? 0 : -1; line < pixels->size; line += 2)
        paint_row(context, pixels, line,
                  (struct box){x, (half_row + line) / 2, pixels->width / 2, 1});
}
