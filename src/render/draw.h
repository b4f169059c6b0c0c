/* Draws a view. The picture depends on the arguments alone, never on what was drawn before. */
#ifndef RENDER_DRAW_H
#define RENDER_DRAW_H

#include <stdbool.h>
#include <stdint.h>

#include "render/canvas.h"
#include "view/view.h"

enum {
    DRAW_WIDTH_LEAST = 30,
    DRAW_HEIGHT_LEAST = 22,
};

/* What the terminal can do. The player's choices (theme, ASCII, motion, touch) are in the view. */
struct display {
    enum tier tier;
    bool ascii;   /* the locale is not UTF-8 */
    bool console; /* the font is one of the Linux console's */
    bool slow;    /* the connection is slow: leave out animations and fades */
};

/* On a smaller canvas only a notice is drawn, so no key may spend a turn. */
static inline bool draw_fits(const struct canvas *canvas)
{
    return canvas->width >= DRAW_WIDTH_LEAST && canvas->height >= DRAW_HEIGHT_LEAST;
}

/* The most columns that a panel's words can have. */
int32_t draw_panel_width(const struct canvas *canvas);

/* Fills every cell of a canvas that has been given a size. `now` is on the view's clock, in ms. */
void draw_view(struct canvas *canvas, const struct view *view, struct display display, int64_t now);

#endif
