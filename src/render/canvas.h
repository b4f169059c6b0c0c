/* A finished frame, as a grid of cells. The front end only has to send it. */
#ifndef RENDER_CANVAS_H
#define RENDER_CANVAS_H

#include <stdbool.h>
#include <stdint.h>

#include "render/box.h"
#include "view/view.h"

enum {
    /* Clamp the terminal's size to this. The largest tiles fit with room to spare. */
    CANVAS_WIDTH_MAX = 320,
    CANVAS_HEIGHT_MAX = 120,
    CANVAS_TARGETS_MAX = 160,
};

/* What the numbers in a cell's colours mean. */
enum tier {
    TIER_NONE,   /* both are 0: leave the terminal's colours alone */
    TIER_8,      /* 0 to 7 */
    TIER_16,     /* 0 to 15 */
    TIER_256,    /* 16 to 255, which no terminal theme alters */
    TIER_DIRECT, /* 0xRRGGBB */
    TIER_COUNT,
};

enum attribute {
    ATTRIBUTE_BOLD = 1,
    ATTRIBUTE_REVERSE = 2,
    ATTRIBUTE_UNDERLINE = 4,
};

/* Has no padding, so rows compare with memcmp. */
struct cell {
    uint32_t foreground, background;
    uint16_t glyph;      /* a code point one column wide; below 128 on an ASCII display */
    uint16_t attributes; /* a set of enum attribute */
};

/* An area that can be clicked. Where areas overlap, the later one wins. */
struct click_target {
    struct box box;
    struct click click;
};

/* Sprites are square, and a pixel is half a row high. */
struct tile_size {
    int32_t width;  /* in columns */
    int32_t halves; /* in half rows */
};

/* The tile under a cell, both counted from the board's corner. A shared row is the upper tile's. */
static inline struct point tile_at_cell(struct tile_size tile, int32_t x, int32_t y)
{
    return point_at(x / tile.width, 2 * y / tile.halves);
}

#define CANVAS_NEVER INT64_MAX

/* Start with `struct canvas canvas = {0}`, then canvas_resize. */
struct canvas {
    int32_t width, height;
    struct cell *cells; /* row after row */

    int32_t cursor_x, cursor_y; /* on the player, the selection or the text being typed */
    bool cursor_hidden;         /* set where a visible cursor would spoil a sprite */
    int64_t next_change;        /* when to draw the same view again, or CANVAS_NEVER */
    int32_t scroll_most;        /* how many of the panel's lines are out of sight */
    int32_t scroll_page;        /* and how many are in sight */

    /* For canvas_click. */
    struct box board; /* all 27x19 tiles, so it may overhang the canvas */
    struct tile_size tile;
    uint32_t target_count;
    struct click_target targets[CANVAS_TARGETS_MAX];
};

/* Clamps the size to between 1x1 and the maximum. Fails, changing nothing, without memory. */
bool canvas_resize(struct canvas *canvas, int32_t width, int32_t height);
void canvas_free(struct canvas *canvas);

/* Finds what a click on a cell, counted from 0, hits. Returns false if it hits nothing. */
bool canvas_click(const struct canvas *canvas, int32_t x, int32_t y, struct click *click);

static inline struct cell *canvas_row(const struct canvas *canvas, int32_t y)
{
    return canvas->cells + (int64_t)y * canvas->width;
}

/* Whether a value of TERM, which may be NULL, names the Linux console, whose fonts are small. */
bool glyphs_is_console(const char *term);

/* The glyph itself, or one that looks like it, or 0 where the console has neither. */
uint16_t glyphs_on_console(uint16_t glyph);

#endif
