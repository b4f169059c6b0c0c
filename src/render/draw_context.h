/* The state for drawing one frame, and the drawing primitives. They clip to the canvas. */
#ifndef RENDER_DRAW_CONTEXT_H
#define RENDER_DRAW_CONTEXT_H

#include <stdbool.h>
#include <stdint.h>

#include "render/canvas.h"
#include "render/colour.h"

struct draw_context {
    struct canvas *canvas;
    struct palette palette;
    enum tier tier;
    bool ascii;
    bool console;
    bool motion;   /* flashes, fades and animations are wanted */
    bool lighting; /* and so are glows and shadows, which take 24-bit colour */
    int64_t now;
};

struct pen {
    uint32_t foreground, background;
    uint16_t attributes;
};

static inline uint32_t colour_of(const struct draw_context *context, enum ink ink)
{
    return context->palette.colours[ink];
}

static inline struct pen pen_of(const struct draw_context *context, enum ink ink, enum ink paper)
{
    if (context->tier == TIER_NONE)
        return (struct pen){0};
    return (struct pen){colour_of(context, ink), colour_of(context, paper), 0};
}

static inline struct pen pen_with(struct pen pen, enum attribute attribute)
{
    pen.attributes |= (uint16_t)attribute;
    return pen;
}

/* Terminals with few colours draw bold black as grey, so black is never made bold on them. */
static inline struct pen pen_bold(const struct draw_context *context, struct pen pen)
{
    const bool would_fade = context->tier < TIER_256 && pen.foreground == 0 && pen.background != 0;

    return would_fade ? pen : pen_with(pen, ATTRIBUTE_BOLD);
}

/* Like pen_of, for a block that must stand out even without colour. */
static inline struct pen pen_block(const struct draw_context *context, enum ink ink, enum ink paper)
{
    const struct pen pen = pen_of(context, ink, paper);

    return context->tier == TIER_NONE ? pen_with(pen, ATTRIBUTE_REVERSE) : pen;
}

static inline uint16_t glyph_or(const struct draw_context *context, uint16_t glyph, char ascii)
{
    const uint16_t shown = context->console ? glyphs_on_console(glyph) : glyph;

    return context->ascii || shown == 0 ? (uint16_t)ascii : shown;
}

static inline bool context_has_glyph(const struct draw_context *context, uint16_t glyph)
{
    return glyph_or(context, glyph, '\0') == glyph;
}

/* Pixels are made of half blocks. */
static inline bool context_has_pixels(const struct draw_context *context)
{
    return context_has_glyph(context, u'▀');
}

/* Quadrants halve a pixel across. Terminals with few colours tend to have fonts without them. */
static inline bool context_has_quadrants(const struct draw_context *context)
{
    return context->tier >= TIER_256 && context_has_glyph(context, u'▚');
}

static inline uint16_t glyph_of_halves(bool upper, bool lower)
{
    static const uint16_t blocks[2][2] = {{' ', u'▄'}, {u'▀', u'█'}};

    return blocks[upper][lower];
}

static inline struct cell cell_of(struct pen pen, uint16_t glyph)
{
    return (struct cell){pen.foreground, pen.background, glyph, pen.attributes};
}

static inline struct box context_screen(const struct draw_context *context)
{
    return (struct box){0, 0, context->canvas->width, context->canvas->height};
}

static inline void paint_cell(struct draw_context *context, int32_t x, int32_t y, struct cell cell)
{
    if (box_holds(context_screen(context), x, y))
        canvas_row(context->canvas, y)[x] = cell;
}

enum ink ink_of_tone(enum tone tone);

void paint_fill(struct draw_context *context, struct box box, struct cell cell);

/* A blank window with a rounded outline. */
void paint_window(struct draw_context *context, struct box box, struct pen outline);

/* Fades what is drawn in the box toward the backdrop colour. */
void paint_dim(struct draw_context *context, struct box box, int32_t percent);

void context_add_target(struct draw_context *context, struct box box, struct click click);
void context_add_command(struct draw_context *context, struct box box, enum command command);
void context_place_cursor(struct draw_context *context, int32_t x, int32_t y);

/* Whether a moment is still in the future. If so, it also asks for a new frame at that moment. */
bool context_before(struct draw_context *context, int64_t moment);

#endif
