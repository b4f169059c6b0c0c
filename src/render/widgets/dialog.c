#include "render/widgets/widgets.h"

#include <stdlib.h>
#include <string.h>

#include "render/draw.h"
#include "render/writing.h"

enum {
    WIDTH_LEAST = 30,
    PROSE_WIDTH_MOST = 66,
    TABLE_WIDTH_MOST = 90,
    DETAIL_LINES_MOST = 7,
    FOOTER_BYTES = 128,
};

static int32_t prose_width(const struct draw_context *context, const struct panel *panel,
                           const char *footer)
{
    int32_t width = greater(WIDTH_LEAST, writing_width(context, panel->title) + 2);

    width = greater(width, writing_width(context, panel->text));
    width = greater(width, writing_width(context, footer));
    for (uint32_t i = 0; i < panel->row_count; i++) {
        if (panel->rows[i].kind > ROW_FACT)
            width = greater(width, writing_width(context, panel->rows[i].cells[0]));
        width = greater(width, writing_width(context, panel->rows[i].detail) * 2 / 3);
    }
    return lesser(width, PROSE_WIDTH_MOST);
}

/* The longest detail sets the height, so that the window keeps still as the selection moves. */
static int32_t detail_height(const struct draw_context *context, const struct panel *panel,
                             int32_t width)
{
    int32_t height = 0;

    for (uint32_t i = 0; i < panel->row_count; i++)
        height = greater(height, writing_height(context, panel->rows[i].detail, width));
    return lesser(height, DETAIL_LINES_MOST);
}

/* Shows the end of what was typed, when not all of it fits. */
static void draw_field(struct draw_context *context, const char *typed, struct box row)
{
    struct pen pen = pen_of(context, INK_TEXT, INK_BUTTON);

    if (context->tier < TIER_256)
        pen = pen_with(pen, ATTRIBUTE_UNDERLINE);
    paint_fill(context, row, cell_of(pen, ' '));
    write_on(context, &row, pen, "> ");
    while (writing_width(context, typed) >= row.width)
        typed += greater(1, mblen(typed, strlen(typed)));
    write_on(context, &row, pen, typed);
    context_place_cursor(context, row.x, row.y);
}

struct body_lines {
    int32_t count;
    int32_t selected, selected_height; /* the lines to keep in sight */
    int32_t head;                      /* the lines down to a table's headings, if it has any */
};

/* What comes before the rows. */
static struct body_lines draw_head(struct draw_context *context, const struct table_layout *table,
                                   struct box box, int32_t skipped)
{
    const struct panel *panel = table->panel;
    struct body_lines lines = {.selected_height = 1};

    if (panel->text != NULL)
        lines.count += write_wrapped(context, box, -skipped, ALIGN_LEFT,
                                     pen_of(context, INK_TEXT, INK_WINDOW), panel->text);
    if (panel->field != NULL) {
        lines.selected = lines.count + (lines.count > 0);
        lines.count = lines.selected + 1;
        if (box_holds(box, box.x, box.y + lines.selected - skipped))
            draw_field(context, panel->field, box_row(box, lines.selected - skipped));
    }
    if (panel->row_count == 0)
        return lines;
    lines.count += lines.count > 0;

    const int32_t headings = draw_table_headings(context, table, box, lines.count - skipped);

    lines.count += headings;
    lines.head = headings > 0 ? lines.count : 0;
    return lines;
}

/*
 * The part that scrolls, but for its first `pinned` lines. In a box with no height, this only
 * measures it.
 */
static struct body_lines draw_body(struct draw_context *context, const struct table_layout *table,
                                   struct box box, int32_t skipped, int32_t pinned)
{
    struct body_lines lines = draw_head(context, table, box, pinned > 0 ? 0 : skipped);

    for (uint32_t i = 0; i < table->panel->row_count; i++) {
        const int32_t height = draw_table_row(context, table, i, box_below(box, pinned),
                                              lines.count - pinned - skipped);

        if ((int32_t)i == table->panel->selected) {
            lines.selected = lines.count;
            lines.selected_height = height;
        }
        lines.count += height;
    }
    return lines;
}

/* A tap on the bar's upper or lower half turns the page, since a touch screen has no wheel. */
static void draw_scroll_bar(struct draw_context *context, struct box bar, int32_t skipped,
                            int32_t most)
{
    const struct pen pen = pen_of(context, INK_QUIET, INK_WINDOW);
    const struct box track = box_inset(bar, 0, 1);
    const int32_t length = greater(1, track.height * bar.height / (bar.height + most));
    const struct box thumb = {bar.x, track.y + (track.height - length) * skipped / most, 1, length};
    const struct box half = {bar.x - 1, bar.y, 2, bar.height / 2};

    paint_fill(context, thumb,
               cell_of(pen_of(context, INK_FRAME, INK_WINDOW), glyph_or(context, u'█', '#')));
    paint_cell(context, bar.x, bar.y, cell_of(pen, glyph_or(context, u'▲', '^')));
    paint_cell(context, bar.x, box_bottom(bar) - 1, cell_of(pen, glyph_or(context, u'▼', 'v')));
    context_add_command(context, (struct box){half.x, bar.y, 2, bar.height}, COMMAND_PAGE_DOWN);
    context_add_command(context, half, COMMAND_PAGE_UP);
}

static void draw_title(struct draw_context *context, const char *title, struct box window)
{
    const struct pen pen = pen_bold(context, pen_of(context, INK_TITLE, INK_WINDOW));
    const struct box used = write_line(context, box_inset(window, 2, 0), ALIGN_CENTRE, pen, title);

    paint_cell(context, used.x - 1, used.y, cell_of(pen, ' '));
    paint_cell(context, box_right(used), used.y, cell_of(pen, ' '));
}

/* The heights of the parts below the body, each with the blank line above it. */
struct foot_heights {
    int32_t detail, error, footer;
};

static int32_t spaced(int32_t lines)
{
    return lines + (lines > 0);
}

static void draw_foot_part(struct draw_context *context, struct box *rest, int32_t height,
                           enum alignment alignment, enum ink ink, const char *text)
{
    if (text != NULL)
        write_wrapped(context, (struct box){rest->x, rest->y, rest->width, height}, 1, alignment,
                      pen_of(context, ink, INK_WINDOW), text);
    *rest = box_below(*rest, height);
}

/* A footer that wraps gives its whole first row to the key that chooses. */
static void add_footer_targets(struct draw_context *context, struct footer footer, int32_t width,
                               struct box box)
{
    struct box choose = box_row(box, 0);

    if (width <= box.width)
        choose.width = (box.width - width) / 2 + writing_width(context, footer.choose) + 1;
    context_add_command(context, box, COMMAND_MENU);
    if (footer.choose != NULL)
        context_add_command(context, choose, COMMAND_CHOOSE);
}

static void draw_foot(struct draw_context *context, const struct panel *panel, const char *footer,
                      struct foot_heights foot, struct box rest)
{
    const char *detail = panel->selected == NO_ROW ? NULL : panel->rows[panel->selected].detail;

    draw_foot_part(context, &rest, foot.detail, ALIGN_LEFT, INK_MESSAGE, detail);
    draw_foot_part(context, &rest, foot.error, ALIGN_LEFT, INK_BAD, panel->error);
    add_footer_targets(context, panel->footer, writing_width(context, footer), box_below(rest, 1));
    draw_foot_part(context, &rest, foot.footer, ALIGN_CENTRE, INK_QUIET, footer);
}

static bool selects_first_choice(const struct panel *panel)
{
    for (int32_t row = 0; row < panel->selected; row++) {
        if (panel->rows[row].kind == ROW_CHOICE)
            return false;
    }
    return panel->selected != NO_ROW;
}

/* No key scrolls above the first choice, so there the page goes no further down than it must. */
static int32_t lines_skipped(const struct panel *panel, struct body_lines lines, int32_t page)
{
    int32_t wanted = (int32_t)panel->scroll;

    if (selects_first_choice(panel))
        wanted = lines.selected + lines.selected_height - page;
    else if (panel->selected != NO_ROW || panel->field != NULL)
        wanted = lines.selected - page * 2 / 3;
    return clamped(wanted, 0, lines.count - page);
}

static int32_t margin(int32_t screen_width)
{
    return clamped(screen_width / 18, 1, 3);
}

int32_t draw_panel_width(const struct canvas *canvas)
{
    return clamped(canvas->width - 2 * margin(canvas->width), 1, PROSE_WIDTH_MOST);
}

void draw_dialog(struct draw_context *context, const struct panel *panel)
{
    struct text footer = TEXT_OF_SIZE(FOOTER_BYTES);

    if (panel->footer.choose != NULL)
        text_add(&footer, "%s · ", panel->footer.choose);
    if (panel->footer.back != NULL)
        text_add(&footer, "%s", panel->footer.back);

    const struct box screen = context_screen(context);
    const int32_t across = margin(screen.width);
    const int32_t widest = lesser(screen.width - 2 * across, TABLE_WIDTH_MOST);
    const struct table_layout table = table_fit(context, panel, widest);
    const int32_t width = clamped(prose_width(context, panel, footer.bytes), table.width, widest);
    const struct foot_heights foot = {spaced(detail_height(context, panel, width)),
                                      spaced(writing_height(context, panel->error, width)),
                                      spaced(writing_height(context, footer.bytes, width))};
    const int32_t foot_height = foot.detail + foot.error + foot.footer;
    const struct body_lines lines = draw_body(context, &table, (struct box){.width = width}, 0, 0);
    const int32_t top =
        lines.count + foot_height + 3 <= screen.height || screen.height > 30 ? 2 : 1;
    const int32_t page = lesser(lines.count, greater(3, screen.height - top - 1 - foot_height));
    const struct box window =
        box_overlap(box_centred(screen, width + 2 * across, top + page + foot_height + 1), screen);
    const struct box body = {window.x + across, window.y + top, width, page};
    const int32_t skipped = lines_skipped(panel, lines, page);
    const int32_t pinned = lines.head * 3 <= page ? lines.head : 0;

    paint_window(context, window, pen_of(context, INK_FRAME, INK_WINDOW));
    draw_title(context, panel->title, window);
    context_place_cursor(context, greater(body.x - 1, window.x + 1), body.y);
    draw_body(context, &table, body, skipped, pinned);
    draw_foot(context, panel, footer.bytes, foot,
              (struct box){body.x, box_bottom(body), width, foot_height + 1});
    context->canvas->scroll_most = lines.count - page;
    context->canvas->scroll_page = page - pinned;
    if (lines.count > page)
        draw_scroll_bar(context, (struct box){box_right(window) - 1, body.y, 1, page}, skipped,
                        lines.count - page);
}
