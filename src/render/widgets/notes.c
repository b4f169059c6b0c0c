#include "render/widgets/widgets.h"

#include <stdarg.h>

#include "render/board/tile.h"
#include "render/writing.h"

enum {
    GAP_IN_ROWS = 2,
};

static void find_row_for(struct note_area *notes, int32_t width)
{
    if (notes->column > 0 && notes->column + width > notes->rest.width) {
        notes->rest = box_below(notes->rest, 1);
        notes->column = 0;
    }
}

bool notes_have_room(struct note_area notes, const char *text, const char *next)
{
    if (!notes.in_rows)
        return writing_height(notes.context, text, notes.rest.width) + (next != NULL) <=
               notes.rest.height;
    find_row_for(&notes, writing_width(notes.context, text));
    notes.column += writing_width(notes.context, text) + GAP_IN_ROWS;
    if (next != NULL)
        find_row_for(&notes, writing_width(notes.context, next));
    return notes.rest.height > 0;
}

static void note_in_rows(struct note_area *notes, struct pen pen, const char *text)
{
    const int32_t width = writing_width(notes->context, text);

    find_row_for(notes, width);
    if (notes->rest.height > 0)
        write_line(notes->context,
                   (struct box){notes->rest.x + notes->column, notes->rest.y, notes->rest.width, 1},
                   ALIGN_LEFT, pen, text);
    notes->column += width + GAP_IN_ROWS;
}

static void note_with(struct note_area *notes, struct pen pen, const char *text)
{
    if (notes->in_rows)
        note_in_rows(notes, pen, text);
    else
        notes->rest = box_below(
            notes->rest, write_wrapped(notes->context, notes->rest, 0, ALIGN_LEFT, pen, text));
}

void note(struct note_area *notes, enum ink ink, const char *format, ...)
{
    const struct pen pen = pen_of(notes->context, ink, INK_BACKDROP);
    struct text text = TEXT_OF_SIZE(NOTE_BYTES);
    va_list arguments;

    va_start(arguments, format);
    text_add_list(&text, format, arguments);
    va_end(arguments);
    note_with(notes, pen, text.bytes);
}

void note_alarm(struct note_area *notes, const char *text)
{
    note_with(notes, pen_bold(notes->context, pen_block(notes->context, INK_ON_FATAL, INK_FATAL)),
              text);
}

void note_blank_line(struct note_area *notes)
{
    notes->rest = box_below(notes->rest, 1);
}

void add_gauge(struct text *text, uint32_t full, uint32_t count, const char *lit, const char *unlit)
{
    for (uint32_t i = 0; i < count; i++)
        text_add(text, "%s", i < full ? lit : unlit);
}

void note_gauge(struct note_area *notes, enum ink ink, const char *name, uint32_t full,
                uint32_t count)
{
    const bool ascii = !context_has_glyph(notes->context, u'□');
    struct text gauge = TEXT_OF_SIZE(NOTE_BYTES);

    add_gauge(&gauge, full, count, ascii ? "#" : "■", ascii ? "-" : "□");
    note(notes, ink, "%s%s", name, gauge.bytes);
}

int32_t notes_picture_rows(const struct note_area *notes)
{
    return context_has_pixels(notes->context) ? greater(1, (notes->sprite_size + 1) / 2) : 1;
}

static void draw_face(struct draw_context *context, const struct scene_tile *tile, struct box box)
{
    const struct cell blank = cell_of(pen_of(context, INK_TEXT, INK_BACKDROP), ' ');
    const struct face face = face_of_tile(context, tile, (struct face){blank, blank});

    paint_cell(context, box.x, box.y, face.left);
    paint_cell(context, box.x + 1, box.y, face.right);
}

struct note_area notes_beside(const struct note_area *notes, const struct scene_tile *tile)
{
    const int32_t rows = notes_picture_rows(notes);
    const int32_t width = rows > 1 ? notes->sprite_size : 2;
    const struct box picture = {notes->rest.x, notes->rest.y, width, width / 2};
    struct note_area beside = *notes;

    if (notes->rest.height < rows)
        beside.rest.height = 0;
    else if (rows > 1)
        draw_lone_sprite(notes->context, tile, picture);
    else
        draw_face(notes->context, tile, picture);
    beside.rest.x += width + 1;
    beside.rest.width -= width + 1;
    return beside;
}

/* A sprite that fills its rows gets a blank one below it, or it would touch the next. */
void notes_resume(struct note_area *notes, const struct note_area *beside)
{
    const int32_t rows = notes_picture_rows(notes) > 1 ? notes->sprite_size / 2 + 1 : 1;

    notes->rest = box_below(notes->rest, greater(rows, beside->rest.y - notes->rest.y));
}
