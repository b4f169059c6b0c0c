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
    bool slow;    /* the line is behind: leave out animations and fades */
};

/* Fills every cell of a canvas that has been given a size. `now` is on the view's clock, in ms. */
void draw_view(struct canvas *canvas, const struct view *view, struct display display, int64_t now);

#endif
