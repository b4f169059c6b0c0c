#include "render/widgets/widgets.h"

#include "render/colour.h"
#include "render/layout.h"
#include "render/writing.h"

enum {
    PAGE_MILLISECONDS = 1500,
    COLUMN_MILLISECONDS = 30, /* longer text stays longer */
    FADE_MILLISECONDS = 360,
    PAGE_BYTES = 4 * WINDOW_WIDTH_MOST + MESSAGE_BYTES,
};

/* Whole messages that are shown together: as many as fit on a line, or else one that wraps. */
struct page {
    struct text text;
    uint32_t end; /* the index of the first message after it */
    int32_t width, lines;
};

static void fill_page(struct page *page, const struct draw_context *context,
                      const struct messages *messages, int32_t width)
{
    text_clear(&page->text);
    do {
        text_add(text_next_item(&page->text, " · "), "%s", messages->list[page->end++].text);
        page->width = writing_width(context, page->text.bytes);
    } while (page->end < messages->count &&
             page->width + 3 + writing_width(context, messages->list[page->end].text) <= width);
    page->width = lesser(page->width, width);
    page->lines = writing_height(context, page->text.bytes, page->width);
}

static enum ink outline_ink(const struct messages *messages)
{
    for (uint32_t i = 0; i < messages->count; i++) {
        if (messages->list[i].tone == TONE_BAD)
            return INK_HEART;
    }
    return INK_FRAME;
}

/* How far a message has faded, in percent. The steps are few, since each sends a frame. */
static int32_t fading(struct draw_context *context, int64_t end)
{
    static const int32_t steps_by_tier[TIER_COUNT] = {[TIER_256] = 1, [TIER_DIRECT] = 4};
    const int32_t steps = context->motion ? steps_by_tier[context->tier] : 0;

    for (int32_t step = 0; step < steps; step++) {
        if (context_before(context, end - FADE_MILLISECONDS * (steps - step) / steps))
            return 100 * step / (steps + 1);
    }
    return 100 * steps / (steps + 1);
}

static struct pen faded(const struct draw_context *context, enum ink ink, int32_t percent)
{
    struct pen pen = pen_of(context, ink, INK_WINDOW);

    pen.foreground = colour_mix(context->tier, pen.foreground, pen.background, percent);
    return pen;
}

/*
 * A window that is taller than its place grows upward. Where it would cover the status or leave
 * the screen, it goes to whichever edge of the floor is farther from the player.
 */
static struct box window_for(const struct page *page, const struct screen_layout *layout,
                             struct box player)
{
    const struct box place = layout->messages;
    const struct box floor = layout->floor;
    const int32_t top = layout->hud.height > 0 ? box_bottom(layout->hud) : 0;
    const int32_t height = greater(page->lines, lesser(page->lines + 2, place.height));
    struct box window = box_centred(place, lesser(page->width + 4, place.width), height);

    window.y = box_bottom(place) - height;
    if (window.y < top)
        window.y = player.y < floor.y + floor.height / 2 ? box_bottom(layout->hint) - height : top;
    return window;
}

/* Short of rows, the text is set into the top and bottom of the outline. */
static void draw_page(struct draw_context *context, const struct page *page, struct box window,
                      enum ink border, int32_t fade)
{
    const struct pen pen = faded(context, INK_MESSAGE, fade);
    const struct pen outline = faded(context, border, context->tier == TIER_DIRECT ? fade : 0);
    struct box text = box_centred(window, page->width, page->lines);

    text.y = window.y + (window.height - page->lines + 1) / 2;
    if (window.height > 1) {
        paint_window(context, window, outline);
    } else {
        paint_cell(context, window.x, window.y, cell_of(outline, '('));
        paint_cell(context, box_right(window) - 1, window.y, cell_of(outline, ')'));
    }
    paint_fill(context, box_overlap(box_inset(text, -1, 0), box_inset(window, 1, 0)),
               cell_of(pen, ' '));
    write_wrapped(context, text, 0, ALIGN_CENTRE, pen, page->text.bytes);
}

struct box draw_messages(struct draw_context *context, const struct view *view,
                         const struct screen_layout *layout)
{
    const struct messages *messages = view->messages;
    const struct box place = layout->messages;
    struct page page = {.text = TEXT_OF_SIZE(PAGE_BYTES)};
    int64_t end = messages->since;

    while (page.end < messages->count) {
        fill_page(&page, context, messages, lesser(place.width, WINDOW_WIDTH_MOST) - 2);
        end += PAGE_MILLISECONDS + COLUMN_MILLISECONDS * page.lines * page.width;

        const bool last = page.end == messages->count;
        const bool stays = last && messages->lasting;

        if (stays || context_before(context, end)) {
            const struct box window =
                window_for(&page, layout, layout_tile(layout, view->standing.player));

            draw_page(context, &page, window, outline_ink(messages),
                      last && !stays ? fading(context, end) : 0);
            return window;
        }
    }
    return (struct box){0};
}
