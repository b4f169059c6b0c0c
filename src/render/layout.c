#include "render/layout.h"

#include "engine/array.h"
#include "render/draw.h"

enum {
    PAD_HEIGHT_LEAST = 30,
    CROSS_HEIGHT_LEAST = 36,
    MARGIN_ROOMY = 18,
    TEXT_WIDTH_MOST = 104, /* in a larger window, text tiles and all around them keep together */
    TEXT_HEIGHT_MOST = 26,
    TEXT_MARGIN_MOST = 26,
    MARGIN_HEIGHT = 24,
    OUTER_WALL_TILES = 2,
};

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
    return has_margins(area, room_width) ? 0 : mode_layout_of(view)->status_rows;
}

/* The room, with extra wall around it as far as that leaves the margins their width. */
static struct box visible_part(const struct screen_layout *layout, struct box area)
{
    const struct box room = layout->room;
    const int32_t margin = has_margins(area, room.width) ? MARGIN_ROOMY : 0;
    const int32_t across = clamped((room.x - margin) / layout->tile.width, 0, OUTER_WALL_TILES);
    const int32_t down = clamped(room.y - area.y, 0, OUTER_WALL_TILES);

    return box_overlap(layout->board, box_inset(room, -across * layout->tile.width, -down));
}

static void place_margins(struct screen_layout *layout, struct box area)
{
    const struct box visible = layout->visible;
    const int32_t width = lesser(visible.x, TEXT_MARGIN_MOST);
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
    const int32_t last_row = clamped(layout->visible.y - above, highest, highest + 2);

    return box_overlap((struct box){0, last_row - 2, screen.width, 3}, box_below(screen, HUD_ROWS));
}

/* For a frame whose corner is at (0, 0). */
static void lay_out_text(struct screen_layout *layout, const struct view *view, struct box frame)
{
    const struct box tiles = mode_layout_of(view)->room(view->game);
    const int32_t top = clamped(frame.height - GRID_HEIGHT, HUD_ROWS, HUD_ROWS + 2);
    struct box area = {0, top, frame.width, frame.height - 1 - top};
    const bool wide = view->settings->tiles != TILES_1X1 && 2 * tiles.width <= area.width;
    const struct tile_size tile = {wide ? 2 : 1, 2};
    const int32_t status = status_rows(view, area, tiles.width * tile.width);

    layout->hud = box_inset((struct box){0, 0, frame.width, HUD_ROWS},
                            frame.width >= NARROW_BELOW ? 2 : 0, 0);
    layout->status = (struct box){0, frame.height - 1 - status, frame.width, status};
    layout->hint = box_row(frame, frame.height - 1);
    area.height -= status;
    layout->room = box_centred(area, tiles.width * tile.width, tiles.height);
    layout->room.y = greater(layout->room.y, top);
    layout_place_board(layout, tile, tiles, layout->room.x, layout->room.y);
    layout->visible = visible_part(layout, area);
    layout->messages = message_place(layout, frame);
    place_margins(layout, area);
}

static void move_layout(struct screen_layout *layout, int32_t across, int32_t down)
{
    struct box *const boxes[] = {
        &layout->board, &layout->visible,  &layout->room,  &layout->floor,  &layout->hud,
        &layout->left,  &layout->messages, &layout->right, &layout->status, &layout->hint};

    for (size_t i = 0; i < COUNT_OF(boxes); i++) {
        boxes[i]->x += across;
        boxes[i]->y += down;
    }
}

struct screen_layout layout_for(const struct view *view, struct box screen, bool quadrants)
{
    static const int32_t largest_sprites[] = {
        [TILES_AUTO] = 6, [TILES_3X1_5] = 3, [TILES_4X2] = 4, [TILES_5X2_5] = 5, [TILES_6X3] = 6};
    const struct box above = {0, 0, screen.width, screen.height - touch_rows(view, screen)};
    const struct box frame = box_centred(above, lesser(above.width, TEXT_WIDTH_MOST),
                                         lesser(above.height, TEXT_HEIGHT_MOST));
    struct screen_layout layout = {.touch = box_below(screen, above.height)};

    if (layout_with_sprites(&layout, view, above, largest_sprites[view->settings->tiles],
                            quadrants))
        return layout;
    lay_out_text(&layout, view, (struct box){0, 0, frame.width, frame.height});
    move_layout(&layout, frame.x, frame.y);
    return layout;
}
