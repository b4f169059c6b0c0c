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

void paint_fill(struct draw_context *context, struct box box, struct cell cell)
{
    box = box_overlap(box, context_screen(context));
    if (box.width == 0 || box.height == 0)
        return;

    struct cell *first = canvas_row(context->canvas, box.y) + box.x;

    for (int32_t x = 0; x < box.width; x++)
        first[x] = cell;
    for (int32_t y = box.y + 1; y < box_bottom(box); y++)
        memcpy(canvas_row(context->canvas, y) + box.x, first, (size_t)box.width * sizeof *first);
}

void paint_window(struct draw_context *context, struct box box, struct pen outline)
{
    const int32_t right = box_right(box) - 1;
    const int32_t bottom = box_bottom(box) - 1;

    paint_fill(context, box, cell_of(outline, glyph_or(context, u'─', '-')));
    paint_fill(context, box_inset(box, 0, 1), cell_of(outline, glyph_or(context, u'│', '|')));
    paint_fill(context, box_inset(box, 1, 1), cell_of(outline, ' '));
    paint_cell(context, box.x, box.y, cell_of(outline, glyph_or(context, u'╭', '+')));
    paint_cell(context, right, box.y, cell_of(outline, glyph_or(context, u'╮', '+')));
    paint_cell(context, box.x, bottom, cell_of(outline, glyph_or(context, u'╰', '+')));
    paint_cell(context, right, bottom, cell_of(outline, glyph_or(context, u'╯', '+')));
}

static struct cell dimmed(const struct draw_context *context, struct cell cell, int32_t percent)
{
    const uint32_t backdrop = colour_of(context, INK_BACKDROP);

    if (context->tier < TIER_256)
        return cell_of(pen_of(context, INK_DIMMED, INK_BACKDROP), cell.glyph);
    cell.foreground = colour_mix(context->tier, cell.foreground, backdrop, percent);
    cell.background = colour_mix(context->tier, cell.background, backdrop, percent);
    return cell;
}

void paint_dim(struct draw_context *context, struct box box, int32_t percent)
{
    box = box_overlap(box, context_screen(context));
    for (int32_t y = box.y; y < box_bottom(box); y++) {
        struct cell *row = canvas_row(context->canvas, y);

        for (int32_t x = box.x; x < box_right(box); x++)
            row[x] = dimmed(context, row[x], percent);
    }
}

void context_add_target(struct draw_context *context, struct box box, struct click click)
{
    struct canvas *canvas = context->canvas;

    if (canvas->target_count < CANVAS_TARGETS_MAX)
        canvas->targets[canvas->target_count++] = (struct click_target){box, click};
}

void context_add_command(struct draw_context *context, struct box box, enum command command)
{
    context_add_target(context, box, (struct click){.kind = CLICK_COMMAND, .command = command});
}

void context_place_cursor(struct draw_context *context, int32_t x, int32_t y)
{
    struct canvas *canvas = context->canvas;

    canvas->cursor_hidden = false;
    canvas->cursor_x = clamped(x, 0, canvas->width - 1);
    canvas->cursor_y = clamped(y, 0, canvas->height - 1);
}

bool context_before(struct draw_context *context, int64_t moment)
{
    if (context->now >= moment)
        return false;
    if (moment < context->canvas->next_change)
        context->canvas->next_change = moment;
    return true;
}
