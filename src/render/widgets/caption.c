#include "render/widgets/widgets.h"

#include "render/writing.h"

/* Below the room if it fits, or else over the top or bottom of the board, away from the cursor. */
static struct box place_for(const struct view *view, const struct screen_layout *layout,
                            int32_t width, int32_t height)
{
    const struct box cursor = layout_tile(layout, view->cursor);
    const int32_t wall = box_bottom(layout->floor);
    const int32_t gauge_rows = layout->hint.y >= box_bottom(layout->room) ? 1 : 0;
    const int32_t foot =
        view->replay != NULL ? layout->hint.y - gauge_rows : box_bottom(layout->hint);
    const int32_t above_status = lesser(layout->status.y, foot) - height;
    struct box place = box_centred(layout->messages, width, height);

    place.y = above_status >= wall ? lesser(above_status, box_bottom(layout->room) + 1)
                                   : lesser(wall, foot - height);

    const int32_t top = layout->messages.y;
    const struct box above = {place.x, top, width, lesser(height, cursor.y - top)};

    /* A replay's caption leaves its keys in sight, and the player's half of the floor. */
    if (view->replay != NULL && place.y < wall && above.height == height &&
        (box_bottom(above) <= layout->floor.y ||
         cursor.y - box_bottom(above) >= place.y - box_bottom(cursor)))
        return above;
    if (place.y >= box_bottom(cursor))
        return place;

    const struct box below = box_below(place, box_bottom(cursor) - place.y);

    return above.height >= below.height ? above : below;
}

struct caption caption_for(const struct draw_context *context, const struct view *view,
                           const struct screen_layout *layout)
{
    if (view->caption == NULL)
        return (struct caption){0};

    const int32_t across = layout->messages.width >= NARROW_BELOW ? 2 : 0;
    const int32_t width = lesser(writing_width(context, view->caption),
                                 lesser(layout->messages.width, WINDOW_WIDTH_MOST) - 2 * across);
    const int32_t lines = writing_height(context, view->caption, width);
    const int32_t free_rows = layout->status.y - box_bottom(layout->room);
    const int32_t down = across > 0 && lines + 2 <= free_rows ? 1 : 0;
    const struct box window = place_for(view, layout, width + 2 * across, lines + 2 * down);

    return (struct caption){view->caption, window, box_inset(window, across, down)};
}

struct box margin_above(struct box cover, struct box margin)
{
    const struct box covered = box_overlap(cover, margin);

    if (covered.width > 0 && covered.height > 0 && covered.y > margin.y)
        margin.height = covered.y - margin.y;
    return margin;
}

void draw_caption(struct draw_context *context, struct caption caption)
{
    const struct pen pen = pen_of(context, INK_TEXT, INK_WINDOW);
    const struct box inside = caption.inside;

    if (caption.text == NULL)
        return;
    if (inside.y > caption.window.y)
        paint_window(context, caption.window, pen_of(context, INK_FRAME, INK_WINDOW));
    else
        paint_fill(context, caption.window, cell_of(pen, ' '));
    if (write_wrapped(context, inside, 0, ALIGN_LEFT, pen, caption.text) > inside.height)
        write_line(context, box_row(inside, inside.height - 1), ALIGN_RIGHT, pen, " ...");
}
