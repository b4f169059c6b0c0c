#include "render/layout.h"

#include "render/draw.h"

enum {
    PAD_HEIGHT_LEAST = 30,
    CROSS_HEIGHT_LEAST = 36,
    MARGIN_LEAST = 13,
    MARGIN_ROOMY = 18,
    MARGIN_MOST = 26,
    MARGIN_HEIGHT = 24,
    OUTER_WALL_TILES = 2,
};

static const struct tile_size {
    int32_t width, height;
} tile_sizes[] = {
    [TILES_1X1] = {1, 1},
    [TILES_2X1] = {2, 1},
    [TILES_4X2] = {4, 2},
    [TILES_6X3] = {6, 3},
};

const struct mode_layout *mode_layout_of(const struct game *game)
{
    static const struct mode_layout *const layouts[MODE_COUNT] = {
        [MODE_CRYPT] = &crypt_layout,
        [MODE_TOWER] = &tower_layout,
    };

    return layouts[game->setup.mode];
}

/*
 * The touch pad is a cross of outlined buttons three high, or two high in a shorter window. The
 * shortest has one-line buttons: three rows in a mode with more than steps, or else one at most.
 */
static int32_t touch_rows(const struct view *view, struct box screen)
{
    const enum touch_choice choice = view->settings->touch;

    if (choice == TOUCH_OFF || (choice == TOUCH_AUTO && screen.width >= NARROW_BELOW))
        return 0;
    if (screen.height >= CROSS_HEIGHT_LEAST)
        return 9;
    if (screen.height >= PAD_HEIGHT_LEAST)
        return 6;
    if (game_class(view->game)->has_dash)
        return 3;
    return choice == TOUCH_ON || screen.height > DRAW_HEIGHT_LEAST ? 1 : 0;
}

static bool has_margins(struct box area, int32_t room_width)
{
    return area.width - room_width >= 2 * MARGIN_LEAST;
}

static int32_t status_rows(const struct view *view, struct box area, int32_t room_width)
{
    return has_margins(area, room_width) ? 0 : mode_layout_of(view->game)->status_rows;
}

static bool fits(const struct view *view, struct box area, struct box room, struct tile_size tile)
{
    const int32_t spare = mode_layout_of(view->game)->spare_rows;
    const int32_t width = room.width * tile.width;

    return width <= area.width &&
           room.height * tile.height + spare + status_rows(view, area, width) <= area.height;
}

static bool every_room_fits_sprites(const struct view *view, struct box area)
{
    const struct mode_layout *mode = mode_layout_of(view->game);

    for (uint32_t i = 0; mode->possible_room != NULL; i++) {
        const struct box room = mode->possible_room(view->game, i);

        if (room.width == 0)
            break;
        if (!fits(view, area, room, tile_sizes[TILES_4X2]))
            return false;
    }
    return true;
}

/* Sprites are chosen only if every room fits, so that the look never changes within a run. */
static int32_t largest_choice(const struct view *view, struct box area)
{
    if (view->settings->tiles != TILES_AUTO)
        return view->settings->tiles;
    if (!every_room_fits_sprites(view, area))
        return TILES_2X1;
    return TILES_6X3;
}

static struct tile_size largest_tile(const struct view *view, struct box area, struct box room)
{
    int32_t choice = largest_choice(view, area);

    for (; choice > TILES_2X1; choice--) {
        if (fits(view, area, room, tile_sizes[choice]))
            return tile_sizes[choice];
    }
    return tile_sizes[2 * room.width <= area.width ? choice : TILES_1X1];
}

/* The room, with extra wall around it as far as that leaves the margins their width. */
static struct box visible_part(const struct screen_layout *layout, struct box area)
{
    const struct box room = layout->room;
    const int32_t margin = has_margins(area, room.width) ? MARGIN_ROOMY : 0;
    const int32_t across = clamped((room.x - margin) / layout->tile_width, 0, OUTER_WALL_TILES);
    const int32_t down = clamped((room.y - area.y) / layout->tile_height, 0, OUTER_WALL_TILES);

    return box_overlap(layout->board,
                       box_inset(room, -across * layout->tile_width, -down * layout->tile_height));
}

static void place_margins(struct screen_layout *layout, struct box area)
{
    const struct box visible = layout->visible;
    const int32_t width = lesser(visible.x, MARGIN_MOST);
    const int32_t top = greater(box_bottom(layout->messages),
                                lesser(layout->room.y, box_bottom(area) - MARGIN_HEIGHT));
    const int32_t height = box_bottom(area) - top;

    if (!has_margins(area, layout->room.width))
        return;
    layout->left = box_inset((struct box){visible.x - width, top, width, height}, 1, 0);
    layout->right = box_inset((struct box){box_right(visible), top, width, height}, 1, 0);
}

/* Messages lie on the top wall, or above it where doors have their names there. */
static struct box message_place(const struct screen_layout *layout, struct box screen)
{
    const int32_t highest = lesser(layout->room.y, HUD_ROWS + 2);
    const int32_t above = layout->visible.y < layout->room.y ? 2 : 0;
    const int32_t last_row = greater(highest, layout->visible.y - above);

    return box_overlap((struct box){0, last_row - 2, screen.width, 3}, box_below(screen, HUD_ROWS));
}

struct screen_layout layout_for(const struct view *view, struct box screen)
{
    const int32_t touch = touch_rows(view, screen);
    const int32_t rows = screen.height - touch;
    const struct box tiles = mode_layout_of(view->game)->room(view->game);
    const int32_t top = clamped(rows - GRID_HEIGHT, HUD_ROWS, HUD_ROWS + 2);
    struct box area = {0, top, screen.width, rows - 1 - top};
    const struct tile_size tile = largest_tile(view, area, tiles);
    const int32_t width = tiles.width * tile.width;
    const int32_t height = tiles.height * tile.height;
    const int32_t status = status_rows(view, area, width);
    struct screen_layout layout = {
        .tile_width = tile.width,
        .tile_height = tile.height,
        .hud = box_inset((struct box){0, 0, screen.width, HUD_ROWS},
                         screen.width >= NARROW_BELOW ? 2 : 0, 0),
        .status = {0, rows - 1 - status, screen.width, status},
        .hint = box_row(screen, rows - 1),
        .touch = box_below(screen, rows),
    };

    area.height -= status;
    layout.room = box_centred(area, width, height);
    layout.room.y = greater(layout.room.y, top);
    layout.board =
        (struct box){layout.room.x - tiles.x * tile.width, layout.room.y - tiles.y * tile.height,
                     GRID_WIDTH * tile.width, GRID_HEIGHT * tile.height};
    layout.visible = visible_part(&layout, area);
    layout.messages = message_place(&layout, screen);
    place_margins(&layout, area);
    return layout;
}
