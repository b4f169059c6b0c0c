#include "render/widgets/widgets.h"

#include <string.h>

#include "render/colour.h"
#include "render/writing.h"

enum {
    TEXT_WIDTH_MOST = 76,
    GAPS = 3, /* below the banner, the prompt and the lines */
};

/* The parts of the ending that fit. The title, prompt, cause and buttons are always shown. */
struct card {
    int32_t width, height;
    int32_t banner;
    uint32_t lines;
    struct button_rows buttons;
    int32_t gap;
};

static bool grow(struct card *card, struct box space, int32_t rows)
{
    if (card->height + rows > space.height)
        return false;
    card->height += rows;
    return true;
}

static void outline_buttons(const struct draw_context *context, struct card *card, struct box space,
                            uint32_t count)
{
    struct button_rows taller = card->buttons;

    taller.outlined = count < taller.count ? count : taller.count;
    if (grow(card, space,
             buttons_height(context, taller, card->width) -
                 buttons_height(context, card->buttons, card->width)))
        card->buttons = taller;
}

static void add_lines(const struct draw_context *context, struct card *card, struct box space,
                      const struct ending *ending, uint32_t most)
{
    while (card->lines < ending->line_count && card->lines < most &&
           grow(card, space, writing_height(context, ending->lines[card->lines], card->width)))
        card->lines++;
}

static struct card plan_card(const struct draw_context *context, const struct view *view,
                             struct box space)
{
    const struct ending *ending = view->ending;
    struct card card = {
        .width = lesser(space.width, TEXT_WIDTH_MOST),
        .buttons = {view->buttons, view->button_count, 0, true},
    };

    card.height = 1 + writing_height(context, ending->prompt, card.width) +
                  buttons_height(context, card.buttons, card.width);
    add_lines(context, &card, space, ending, 2);
    card.banner = banner_height(context, ending->title, box_below(space, card.height));
    card.height += card.banner;
    add_lines(context, &card, space, ending, ENDING_LINES_MAX);
    outline_buttons(context, &card, space, 1);
    card.gap = grow(&card, space, GAPS);
    outline_buttons(context, &card, space, BUTTONS_MAX);
    return card;
}

/* Darkens a band for the text. The board's colours and sprites show through, but not its text. */
static void draw_band(struct draw_context *context, struct box band)
{
    paint_dim(context, band, 40);
    for (int32_t y = band.y; y < box_bottom(band); y++) {
        struct cell *row = canvas_row(context->canvas, y);

        for (int32_t x = band.x; x < box_right(band); x++) {
            if (row[x].glyph != u'▀' || context->tier < TIER_256)
                row[x] = (struct cell){row[x].foreground, row[x].background, ' ', 0};
        }
    }
}

/* Writes over the board, keeping a faint trace of its colours behind the text. */
static void write_over(struct draw_context *context, struct box *rest, struct pen pen,
                       const char *text)
{
    const int32_t lines = writing_height(context, text, rest->width);

    for (int32_t line = 0; line < lesser(lines, rest->height); line++) {
        struct cell behind[TEXT_WIDTH_MOST];
        struct cell *row = canvas_row(context->canvas, rest->y + line) + rest->x;

        for (int32_t x = 0; x < rest->width; x++)
            behind[x] = row[x];
        write_wrapped(context, box_row(*rest, line), -line, ALIGN_CENTRE, pen, text);
        for (int32_t x = 0; x < rest->width; x++) {
            const bool written = memcmp(&row[x], &behind[x], sizeof *row) != 0;

            row[x].background =
                colour_mix(context->tier, behind[x].background, pen.background, written ? 60 : 0);
        }
    }
    *rest = box_below(*rest, lines);
}

void draw_ending(struct draw_context *context, const struct view *view, struct box space)
{
    const struct ending *ending = view->ending;
    const struct card card = plan_card(context, view, space);
    const struct box band = box_overlap(box_centred(space, space.width, card.height), space);
    const struct pen pale = pen_of(context, INK_MESSAGE, INK_BACKDROP);
    struct box rest = box_centred(band, card.width, band.height);

    paint_dim(context, space, 50);
    draw_band(context, box_overlap(box_inset(band, 0, -1), space));
    draw_banner(context, ending->title, (struct box){band.x, band.y, band.width, card.banner},
                ending->won ? INK_WHITE : INK_MESSAGE);
    rest = box_below(rest, card.banner + card.gap);
    write_over(context, &rest, pen_bold(context, pale), ending->title);
    context_place_cursor(
        context, rest.x + (rest.width - writing_width(context, ending->prompt)) / 2 - 1, rest.y);
    write_over(context, &rest, pale, ending->prompt);
    rest = box_below(rest, card.gap);
    for (uint32_t i = 0; i < card.lines; i++) {
        const enum ink first = ending->won ? INK_GOOD : INK_BAD;

        write_over(context, &rest, pen_of(context, i == 0 ? first : INK_TEXT, INK_BACKDROP),
                   ending->lines[i]);
    }
    draw_buttons(context, card.buttons, box_below(rest, card.gap));
}
