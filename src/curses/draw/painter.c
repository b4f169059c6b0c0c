#include "curses/draw/painter.h"

#include "curses/draw/colour.h"

enum ink ink_of_tone(enum tone tone)
{
    static const enum ink inks[] = {
        [TONE_PLAIN] = INK_TEXT,  [TONE_GOOD] = INK_GOOD,    [TONE_BAD] = INK_BAD,
        [TONE_QUIET] = INK_QUIET, [TONE_STRONG] = INK_TITLE,
    };

    return inks[tone];
}

void paint_fill(struct painter *painter, struct box box, struct cell cell)
{
    box = box_overlap(box, painter_screen(painter));
    for (int32_t y = box.y; y < box_bottom(box); y++) {
        struct cell *row = canvas_row(painter->canvas, y);

        for (int32_t x = box.x; x < box_right(box); x++)
            row[x] = cell;
    }
}

void paint_window(struct painter *painter, struct box box, struct pen outline)
{
    const int32_t right = box_right(box) - 1;
    const int32_t bottom = box_bottom(box) - 1;

    paint_fill(painter, box, cell_of(outline, glyph_or(painter, u'─', '-')));
    paint_fill(painter, box_inset(box, 0, 1), cell_of(outline, glyph_or(painter, u'│', '|')));
    paint_fill(painter, box_inset(box, 1, 1), cell_of(outline, ' '));
    paint_cell(painter, box.x, box.y, cell_of(outline, glyph_or(painter, u'╭', '+')));
    paint_cell(painter, right, box.y, cell_of(outline, glyph_or(painter, u'╮', '+')));
    paint_cell(painter, box.x, bottom, cell_of(outline, glyph_or(painter, u'╰', '+')));
    paint_cell(painter, right, bottom, cell_of(outline, glyph_or(painter, u'╯', '+')));
}

static struct cell dimmed(const struct painter *painter, struct cell cell, int32_t percent)
{
    const uint32_t backdrop = colour_of(painter, INK_BACKDROP);

    if (painter->tier < TIER_256)
        return cell_of(pen_of(painter, INK_DIMMED, INK_BACKDROP), cell.glyph);
    cell.foreground = colour_mix(painter->tier, cell.foreground, backdrop, percent);
    cell.background = colour_mix(painter->tier, cell.background, backdrop, percent);
    return cell;
}

void paint_dim(struct painter *painter, struct box box, int32_t percent)
{
    box = box_overlap(box, painter_screen(painter));
    for (int32_t y = box.y; y < box_bottom(box); y++) {
        struct cell *row = canvas_row(painter->canvas, y);

        for (int32_t x = box.x; x < box_right(box); x++)
            row[x] = dimmed(painter, row[x], percent);
    }
}

void painter_add_target(struct painter *painter, struct box box, struct click click)
{
    struct canvas *canvas = painter->canvas;

    if (canvas->target_count < CANVAS_TARGETS_MAX)
        canvas->targets[canvas->target_count++] = (struct target){box, click};
}

void painter_add_command(struct painter *painter, struct box box, enum command command)
{
    painter_add_target(painter, box, (struct click){.kind = CLICK_COMMAND, .command = command});
}

void painter_place_cursor(struct painter *painter, int32_t x, int32_t y)
{
    struct canvas *canvas = painter->canvas;

    canvas->cursor_x = clamped(x, 0, canvas->width - 1);
    canvas->cursor_y = clamped(y, 0, canvas->height - 1);
}

bool painter_before(struct painter *painter, int64_t moment)
{
    if (painter->now >= moment)
        return false;
    if (moment < painter->canvas->next_change)
        painter->canvas->next_change = moment;
    return true;
}
