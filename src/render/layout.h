/* Where each part of the screen goes. A part that has no room gets an empty box. */
#ifndef RENDER_LAYOUT_H
#define RENDER_LAYOUT_H

#include <stdint.h>

#include "render/draw_context.h"

enum {
    HUD_ROWS = 2,
    MESSAGE_ROWS = 3,
    MARGIN_LEAST = 13,
    MARGIN_MOST = 30,
    MARGIN_NEVER = 10000,    /* as a mode's `margin`, it keeps the HUD above the board */
    WINDOW_WIDTH_MOST = 100, /* of a message or a caption */
    NARROW_BELOW = 60,       /* columns: under this, text runs to the edges and the pad appears */
};

struct screen_layout {
    struct tile_size tile;
    struct box board;   /* all 27x19 tiles, so it may overhang the screen */
    struct box visible; /* the part of it that is drawn */
    struct box room;    /* the floor, and as much of its walls as must be drawn */
    struct box floor;   /* the cells inside those walls */

    struct box hud;         /* empty when it stands at the top of the margins */
    struct box messages;    /* its last row may be the room's top wall */
    struct box left, right; /* the margins; there may be a right one alone */
    struct box status;      /* a summary of the margins, when they do not fit */
    struct box hint;        /* may be the room's bottom wall */
    struct box touch;
};

/* What a mode adds to the shared layout. Rooms are measured in tiles, with their walls. */
struct mode_layout {
    int32_t smallest_sprite; /* in pixels a side */
    int32_t margin;          /* the columns that a margin needs to hold the HUD as well */
    int32_t status_rows;     /* stand in for the margins when the window is too narrow for them */
    bool has_doors;          /* they stand in the outer wall, so it cannot be cut to a rim */
    bool colours_by_floor;
    struct box (*room)(const struct game *game);

    /* A box as wide and as high as any room that could be dealt. */
    struct box (*largest_room)(const struct game *game);

    /* Or NULL. Draws the figures beside the board. `message` is where the message window lies. */
    void (*draw_margins)(struct draw_context *context, const struct view *view,
                         const struct screen_layout *layout, struct box message);
};

extern const struct mode_layout crypt_layout, crypt_lesson_layout;
extern const struct mode_layout tower_layout, tower_lesson_layout;

/* A lesson's board was never dealt. It is small, so it is drawn large, above its caption. */
static inline const struct mode_layout *mode_layout_of(const struct view *view)
{
    static const struct mode_layout *const layouts[MODE_COUNT][2] = {
        [MODE_CRYPT] = {&crypt_layout, &crypt_lesson_layout},
        [MODE_TOWER] = {&tower_layout, &tower_lesson_layout},
    };

    return layouts[view->game->setup.mode]
                  [view->challenge != NULL && view->standing.deal.attempt == 0];
}

/* As `largest_room`, for lessons: wide enough for the goal and the caption to be read with ease. */
static inline struct box lesson_stage(const struct game *game)
{
    (void)game;
    return (struct box){0, 0, 19, 7};
}

/* For a view with a game, on a screen that is not too small. Odd sizes need `quadrants`. */
struct screen_layout layout_for(const struct view *view, struct box screen, bool quadrants);

/* layout_sprites.c: fails if no sprite up to `largest` fits. Leaves the touch pad to the caller. */
bool layout_with_sprites(struct screen_layout *layout, const struct view *view, struct box screen,
                         int32_t largest, bool quadrants);

/* Sets the tile size, the board and the floor, for a room whose first tile begins at (x, y). */
static inline void layout_place_board(struct screen_layout *layout, struct tile_size tile,
                                      struct box tiles, int32_t x, int32_t y)
{
    const int32_t top = y - tiles.y * tile.halves / 2;
    const int32_t first = (tiles.y + 1) * tile.halves / 2;
    const int32_t end = ((box_bottom(tiles) - 1) * tile.halves + 1) / 2;

    layout->tile = tile;
    layout->board = (struct box){x - tiles.x * tile.width, top, GRID_WIDTH * tile.width,
                                 (GRID_HEIGHT * tile.halves + 1) / 2};
    layout->floor =
        (struct box){x + tile.width, top + first, (tiles.width - 2) * tile.width, end - first};
}

static inline bool layout_has_sprites(const struct screen_layout *layout)
{
    return layout->tile.width > 2;
}

static inline struct point layout_point(const struct screen_layout *layout, int32_t x, int32_t y)
{
    return tile_at_cell(layout->tile, x - layout->board.x, y - layout->board.y);
}

/* The cells that a tile has to itself. A tile of odd height also has half of the next row. */
static inline struct box layout_tile(const struct screen_layout *layout, struct point at)
{
    const struct tile_size tile = layout->tile;

    return (struct box){layout->board.x + at.x * tile.width,
                        layout->board.y + (at.y * tile.halves + 1) / 2, tile.width,
                        tile.halves / 2};
}

/* Every cell that a square of tiles touches, from its top left tile. */
static inline struct box layout_span(const struct screen_layout *layout, struct point at,
                                     int32_t tiles)
{
    const struct tile_size tile = layout->tile;
    const int32_t top = at.y * tile.halves / 2;

    return (struct box){layout->board.x + at.x * tile.width, layout->board.y + top,
                        tiles * tile.width, ((at.y + tiles) * tile.halves + 1) / 2 - top};
}

#endif
