#include "render/draw_context.h"

#include <string.h>

#include "render/colour.h"

enum ink ink_of_tone(enum tone tone)
{
    static const enum ink inks[] = {
        [TONE_PLAIN] = INK_TEXT,  [TONE_GOOD] = INK_GOOD,    [TONE_BAD] = INK_BAD,
        [TONE_QUIET] = INK_QUIET, [TONE_STRONG] = INK_TITLE,
    };

    return inks[tone];
}

void paint_fill(struct easel *easel, struct box box, struct cell cell)
{
    box = box_overlap(box, easel_screen(easel));
    if (box.width == 0 || box.height == 0)
        return;

    struct cell *first = canvas_row(easel->canvas, box.y) + box.x;

    for (int32_t x = 0; x < box.width; x++)
        first[x] = cell;
    for (int32_t y = box.y + 1; y < box_bottom(box); y++)
        memcpy(canvas_row(easel->canvas, y) + box.x, first, (size_t)box.width * sizeof *first);
}

void paint_window(struct easel *easel, struct box box, struct pen outline)
{
    const int32_t right = box_right(box) - 1;
    const int32_t bottom = box_bottom(box) - 1;

    paint_fill(easel, box, cell_of(outline, glyph_or(easel, u'─', '-')));
    paint_fill(easel, box_inset(box, 0, 1), cell_of(outline, glyph_or(easel, u'│', '|')));
    paint_fill(easel, box_inset(box, 1, 1), cell_of(outline, ' '));
    paint_cell(easel, box.x, box.y, cell_of(outline, glyph_or(easel, u'╭', '+')));
    paint_cell(easel, right, box.y, cell_of(outline, glyph_or(easel, u'╮', '+')));
    paint_cell(easel, box.x, bottom, cell_of(outline, glyph_or(easel, u'╰', '+')));
    paint_cell(easel, right, bottom, cell_of(outline, glyph_or(easel, u'╯', '+')));
}

static struct cell dimmed(const struct easel *easel, struct cell cell, int32_t percent)
{
    const uint32_t backdrop = colour_of(easel, INK_BACKDROP);

    if (easel->tier < TIER_256)
        return cell_of(pen_of(easel, INK_DIMMED, INK_BACKDROP), cell.glyph);
    cell.foreground = colour_mix(easel->tier, cell.foreground, backdrop, percent);
    cell.background = colour_mix(easel->tier, cell.background, backdrop, percent);
    return cell;
}

void paint_dim(struct easel *easel, struct box box, int32_t percent)
{
    box = box_overlap(box, easel_screen(easel));
    for (int32_t y = box.y; y < box_bottom(box); y++) {
        struct cell *row = canvas_row(easel->canvas, y);

        for (int32_t x = box.x; x < box_right(box); x++)
            row[x] = dimmed(easel, row[x], percent);
    }
}

void easel_add_target(struct easel *easel, struct box box, struct click click)
{
    struct canvas *canvas = easel->canvas;

    if (canvas->target_count < CANVAS_TARGETS_MAX)
        canvas->targets[canvas->target_count++] = (struct target){box, click};
}

void easel_add_command(struct easel *easel, struct box box, enum command command)
{
    easel_add_target(easel, box, (struct click){.kind = CLICK_COMMAND, .command = command});
}

void easel_place_cursor(struct easel *easel, int32_t x, int32_t y)
{
    struct canvas *canvas = easel->canvas;

    canvas->cursor_hidden = false;
    canvas->cursor_x = clamped(x, 0, canvas->width - 1);
    canvas->cursor_y = clamped(y, 0, canvas->height - 1);
}

bool easel_before(struct easel *easel, int64_t moment)
{
    if (easel->now >= moment)
        return false;
    if (moment < easel->canvas->next_change)
        easel->canvas->next_change = moment;
    return true;
}
