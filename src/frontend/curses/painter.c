#include "frontend/curses/capabilities.h"

#include <stddef.h>
#include <stdlib.h>
#include <string.h>

enum {
    /* Writing this many plain cells again takes fewer bytes than a jump over them. */
    REWRITTEN_MOST = 3,
    SPANS_MAX = 1024,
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

/* Moves the cursor to x, perhaps by writing the cells on the way. */
static void reach(struct writer *writer, const struct cell *row, int32_t x, int32_t y)
{
    bool rewrites = writer->y == y && writer->x < x && x - writer->x <= REWRITTEN_MOST;
    for (int32_t at = writer->x; rewrites && at < x; at++)
        rewrites = row[at].glyph < 0x80 && writer_has_pen(writer, &row[at]);
    while (rewrites && writer->x < x)
        writer_put(writer, &row[writer->x], 1);
    writer_move(writer, x, y);
}

/* Changed cells that lie side by side and look alike. */
struct span {
    uint64_t colours; /* the background, then the foreground */
    int16_t x, y, length;
};

struct spans {
    uint32_t count;
    struct span list[SPANS_MAX];
};

static int by_colours(const void *first, const void *second)
{
    const struct span *one = first, *other = second;

    if (one->colours != other->colours)
        return one->colours < other->colours ? -1 : 1;
    return one->y != other->y ? one->y - other->y : one->x - other->x;
}

/* Sprites change colour at almost every cell, and a jump takes fewer bytes than a colour. */
static void send_spans(struct writer *writer, const struct canvas *canvas, struct spans *spans)
{
    if (canvas->tile.width > 2 && writer->tier >= TIER_256)
        qsort(spans->list, spans->count, sizeof *spans->list, by_colours);
    for (const struct span *span = spans->list; span < spans->list + spans->count; span++) {
        const struct cell *row = canvas_row(canvas, span->y);

        reach(writer, row, span->x, span->y);
        writer_put(writer, &row[span->x], span->length);
    }
    spans->count = 0;
}

/* Blanks have no foreground, so they stay with the span before them if they can. */
static void add_span(struct spans *spans, const struct cell *cell, struct box box)
{
    const uint64_t before = spans->count > 0 ? spans->list[spans->count - 1].colours : 0;
    const bool follows = cell_is_blank(cell) && before >> 32 == cell->background;

    spans->list[spans->count++] =
        (struct span){follows ? before : (uint64_t)cell->background << 32 | cell->foreground,
                      (int16_t)box.x, (int16_t)box.y, (int16_t)box.width};
}

static void put_row(struct painter *painter, const struct canvas *canvas, int32_t y,
                    struct spans *spans)
{
    const int32_t width = canvas->width;
    const struct cell *row = canvas_row(canvas, y);
    struct cell *shown = painter->shown + (ptrdiff_t)y * width;
    const size_t bytes = (size_t)width * sizeof *row;
    if (memcmp(row, shown, bytes) == 0)
        return;
    for (int32_t x = 0, end = 1; x < width; x = end++) {
        if (look_alike(&row[x], &shown[x]))
            continue;
        while (end < width && look_alike(&row[end], &row[x]) && !look_alike(&row[end], &shown[end]))
            end++;
        if (spans->count == SPANS_MAX)
            send_spans(&painter->writer, canvas, spans);
        add_span(spans, &row[x], (struct box){x, y, end - x, 1});
    }
    memcpy(shown, row, bytes);
}

bool painter_show(struct painter *painter, const struct canvas *canvas, enum tier tier)
{
    struct writer *writer = &painter->writer;
    const bool can_update = painter->shown != NULL && !painter->stale && tier == writer->tier &&
                            canvas->width == writer->width && canvas->height == writer->height;
    char bytes[WRITER_BYTES];
    writer_start_frame(writer, bytes);
    if (!can_update && !start_afresh(painter, canvas, tier))
        return false;

    struct spans spans;

    spans.count = 0;
    if (canvas->cursor_hidden)
        writer_hide_cursor(writer, true);
    for (int32_t y = 0; y < canvas->height; y++)
        put_row(painter, canvas, y, &spans);
    send_spans(writer, canvas, &spans);
    writer_move(writer, canvas->cursor_x, canvas->cursor_y);
    writer_hide_cursor(writer, canvas->cursor_hidden);
    writer_end_frame(writer);
    return true;
}
