/* Where each part of the screen goes. A part that has no room gets an empty box. */
#ifndef RENDER_LAYOUT_H
#define RENDER_LAYOUT_H

#include <stdint.h>

#include "render/box.h"
#include "view/view.h"

enum {
    HUD_ROWS = 2,
    WINDOW_WIDTH_MOST = 100, /* of a message or a caption */
    NARROW_BELOW = 60,       /* columns: under this, text runs to the edges and the pad appears */
};

struct screen_layout {
    int32_t tile_width, tile_height;
    struct box board;   /* all 27x19 tiles, so it may overhang the screen */
    struct box visible; /* the whole tiles of it that are drawn */
    struct box room;    /* the part that matters: the crypt, or the tower's room with its walls */

    struct box hud;
    struct box messages;    /* its last row may be the room's top wall */
    struct box left, right; /* the margins */
    struct box status;      /* the tower's margins in brief, when they have no room */
    struct box hint;        /* may be the room's bottom wall */
    struct box touch;
};

/* For a view with a game, on a screen that is not too small. */
struct screen_layout layout_for(const struct view *view, struct box screen);

static inline struct point layout_point(const struct screen_layout *layout, int32_t x, int32_t y)
{
    return point_at((x - layout->board.x) / layout->tile_width,
                    (y - layout->board.y) / layout->tile_height);
}

static inline struct box layout_tile(const struct screen_layout *layout, struct point at)
{
    return (struct box){layout->board.x + at.x * layout->tile_width,
                        layout->board.y + at.y * layout->tile_height, layout->tile_width,
                        layout->tile_height};
}

#endif
