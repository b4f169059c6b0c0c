/* Rectangles of cells, and the arithmetic that goes with them. */
#ifndef RENDER_BOX_H
#define RENDER_BOX_H

#include <stdbool.h>
#include <stdint.h>

static inline int32_t lesser(int32_t a, int32_t b)
{
    return a < b ? a : b;
}

static inline int32_t greater(int32_t a, int32_t b)
{
    return a > b ? a : b;
}

/* If `least` is greater than `most`, the result is `least`. */
static inline int32_t clamped(int32_t value, int32_t least, int32_t most)
{
    return greater(least, lesser(value, most));
}

struct box {
    int32_t x, y, width, height;
};

static inline bool box_holds(struct box box, int32_t x, int32_t y)
{
    return x >= box.x && x < box.x + box.width && y >= box.y && y < box.y + box.height;
}

static inline int32_t box_right(struct box box)
{
    return box.x + box.width;
}

static inline int32_t box_bottom(struct box box)
{
    return box.y + box.height;
}

static inline struct box box_inset(struct box box, int32_t across, int32_t down)
{
    return (struct box){box.x + across, box.y + down, box.width - 2 * across,
                        box.height - 2 * down};
}

static inline struct box box_row(struct box box, int32_t row)
{
    return (struct box){box.x, box.y + row, box.width, 1};
}

/* What is left below the first rows. */
static inline struct box box_below(struct box box, int32_t rows)
{
    return (struct box){box.x, box.y + rows, box.width, box.height - rows};
}

static inline struct box box_centred(struct box in, int32_t width, int32_t height)
{
    return (struct box){in.x + (in.width - width) / 2, in.y + (in.height - height) / 2, width,
                        height};
}

static inline struct box box_overlap(struct box a, struct box b)
{
    const int32_t x = greater(a.x, b.x);
    const int32_t y = greater(a.y, b.y);

    return (struct box){x, y, greater(0, lesser(box_right(a), box_right(b)) - x),
                        greater(0, lesser(box_bottom(a), box_bottom(b)) - y)};
}

#endif
