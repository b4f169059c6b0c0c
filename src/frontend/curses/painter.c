#include "frontend/curses/capabilities.h"

#include <stddef.h>
#include <stdlib.h>
#include <string.h>

enum {
    /* Writing this many plain cells again takes fewer bytes than a jump over them. */
    REWRITTEN_MOST = 3,
};

void painter_end(struct painter *painter)
{
    free(painter->shown);
    painter->shown = NULL;
}

/* The screen is cleared to the corner's colour, which is that of most cells. */
static bool start_afresh(struct painter *painter, const struct canvas *canvas, enum tier tier)
{
    const size_t cells = (size_t)canvas->width * (size_t)canvas->height;
    painter_end(painter);
    painter->shown = calloc(cells, sizeof *painter->shown);
    if (painter->shown == NULL)
        return false;
    if (writer_begin(&painter->writer, fileno(painter->terminal), canvas, tier))
        for (size_t at = 0; at < cells; at++)
            painter->shown[at] =
                (struct cell){.background = canvas->cells[0].background, .glyph = ' '};
    painter->stale = false;
    return true;
}

static bool look_alike(const struct cell *one, const struct cell *other)
{
    return one->glyph == other->glyph && one->background == other->background &&
           one->attributes == other->attributes &&
           (one->foreground == other->foreground || cell_is_blank(one));
}

/* Moves the cursor to x. The cells before x must already be up to date on the terminal. */
static void reach(struct writer *writer, const struct cell *row, int32_t x, int32_t y)
{
    bool rewrites = writer->y == y && writer->x < x && x - writer->x <= REWRITTEN_MOST;
    for (int32_t at = writer->x; rewrites && at < x; at++)
        rewrites = row[at].glyph < 0x80 && writer_has_pen(writer, &row[at]);
    while (rewrites && writer->x < x)
        writer_put(writer, &row[writer->x], 1);
    writer_move(writer, x, y);
}

static void put_row(struct painter *painter, const struct cell *row, int32_t y)
{
    const int32_t width = painter->writer.width;
    struct cell *shown = painter->shown + (ptrdiff_t)y * width;
    const size_t bytes = (size_t)width * sizeof *row;
    if (memcmp(row, shown, bytes) == 0)
        return;
    for (int32_t x = 0, end = 1; x < width; x = end++) {
        if (look_alike(&row[x], &shown[x]))
            continue;
        while (end < width && look_alike(&row[end], &row[x]) && !look_alike(&row[end], &shown[end]))
            end++;
        reach(&painter->writer, row, x, y);
        writer_put(&painter->writer, &row[x], end - x);
    }
    memcpy(shown, row, bytes);
}

bool painter_show(struct painter *painter, const struct canvas *canvas, enum tier tier)
{
    struct writer *writer = &painter->writer;
    const bool can_update = painter->shown != NULL && !painter->stale && tier == writer->tier &&
                            canvas->width == writer->width && canvas->height == writer->height;
    writer_start_frame(writer);
    if (!can_update && !start_afresh(painter, canvas, tier))
        return false;

    if (canvas->cursor_hidden)
        writer_hide_cursor(writer, true);
    for (int32_t y = 0; y < canvas->height; y++)
        put_row(painter, canvas_row(canvas, y), y);
    writer_move(writer, canvas->cursor_x, canvas->cursor_y);
    writer_hide_cursor(writer, canvas->cursor_hidden);
    writer_end_frame(writer);
    return true;
}
