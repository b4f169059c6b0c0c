#include "render/widgets/widgets.h"

#include "render/colour.h"
#include "render/layout.h"
#include "render/writing.h"

enum {
    PAGE_MILLISECONDS = 1500,
    COLUMN_MILLISECONDS = 30, /* longer text stays longer */
    FADE_MILLISECONDS = 360,
    GATHERED_BYTES = MESSAGES_MAX * (MESSAGE_BYTES + 4),
};

static int32_t text_width_in(struct box place)
{
    return lesser(place.width, WINDOW_WIDTH_MOST) - (place.height >= 3 ? 2 : 0);
}

/* Joins the messages. One starts a new line unless all of it fits on the current line. */
static void gather(struct text *all, const struct draw_context *context,
                   const struct messages *messages, int32_t width)
{
    int32_t column = 0;

    for (uint32_t i = 0; i < messages->count; i++) {
        const char *message = messages->list[i].text;
        const int32_t length = writing_width(context, message);
        const bool shares = i > 0 && column + 3 + length <= width;

        if (i > 0)
            text_add(all, "%s", shares ? " · " : "\n");
        text_add(all, "%s", message);
        column = shares ? column + 3 + length : length;
    }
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

struct page {
    const char *text; /* of all the pages */
    int32_t width;
    int32_t first, lines;
    enum ink outline;
    int32_t fade;
};

/* The window never grows, so a page of several lines has no top or bottom outline. */
static void draw_page(struct draw_context *context, struct page page, struct box place)
{
    const struct pen pen = faded(context, INK_MESSAGE, page.fade);
    const struct pen outline =
        faded(context, page.outline, context->tier == TIER_DIRECT ? page.fade : 0);
    const struct box text = box_centred(place, page.width, page.lines);
    const struct box window = box_overlap(box_inset(text, -2, 0), place);

    if (place.height < 3) {
        paint_fill(context, box_inset(text, -1, 0), cell_of(pen, ' '));
    } else if (page.lines == 1) {
        paint_window(context, box_inset(window, 0, -1), outline);
    } else {
        paint_fill(context, window, cell_of(outline, glyph_or(context, u'│', '|')));
        paint_fill(context, box_inset(window, 1, 0), cell_of(pen, ' '));
    }
    write_wrapped(context, text, -page.first, ALIGN_CENTRE, pen, page.text);
}

struct box draw_messages(struct draw_context *context, const struct messages *messages,
                         struct box place)
{
    if (messages->count == 0)
        return (struct box){0};

    struct text all = TEXT_OF_SIZE(GATHERED_BYTES);
    struct page page = {.text = all.bytes, .outline = outline_ink(messages)};
    int64_t end = messages->since;

    gather(&all, context, messages, text_width_in(place));
    page.width = lesser(writing_width(context, all.bytes), text_width_in(place));

    const int32_t lines = writing_height(context, all.bytes, page.width);

    for (; page.first < lines; page.first += place.height) {
        const bool last = page.first + place.height >= lines;
        const bool stays = last && messages->lasting;

        page.lines = lesser(lines - page.first, place.height);
        end += PAGE_MILLISECONDS + COLUMN_MILLISECONDS * page.lines * page.width;
        if (stays || context_before(context, end)) {
            page.fade = last && !stays ? fading(context, end) : 0;
            draw_page(context, page, place);
            return box_centred(place, page.width + 4, place.height);
        }
    }
    return (struct box){0};
}
