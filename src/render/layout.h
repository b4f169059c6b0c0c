/* Where each part of the screen goes. A part that has no room gets an empty box. */
#ifndef RENDER_LAYOUT_H
#define RENDER_LAYOUT_H

#include <stdint.h>

#include "render/draw_context.h"

enum {
    HUD_ROWS = 2,
    WINDOW_WIDTH_MOST = 100, /* of a message or a caption */
    NARROW_BELOW = 60,       /* columns: under this, text runs to the edges and the pad appears */
};

struct screen_layout {
    int32_t tile_width, tile_height;
    struct box board;   /* all 27x19 tiles, so it may overhang the screen */
    struct box visible; /* the whole tiles of it that are drawn */
    struct box room;    /* the crypt's floor, or the tower's room with its walls */

    struct box hud;
    struct box messages;    /* its last row may be the room's top wall */
    struct box left, right; /* the margins */
    struct box status;      /* a summary of the margins, when they do not fit */
    struct box hint;        /* may be the room's bottom wall */
    struct box touch;
};

/* What a mode adds to the shared layout. Rooms are measured in tiles. */
struct mode_layout {
    int32_t spare_rows;  /* kept free, so that messages and captions need not cover large tiles */
    int32_t status_rows; /* stand in for the margins when the window is too narrow for them */
    bool colours_by_floor;
    struct box (*room)(const struct game *game);

    /* The size of each room that could be dealt, then an empty box. NULL if there is one size. */
    struct box (*possible_room)(const struct game *game, uint32_t index);

    /* Draws the figures beside the board. `message` is where the message window lies. */
    void (*draw_margins)(struct draw_context *context, const struct view *view,
                         const struct screen_layout *layout, struct box message);
};

extern const struct mode_layout crypt_layout, tower_layout;

const struct mode_layout *mode_layout_of(const struct game *game);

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
