#include "render/widgets/widgets.h"

#include <stddef.h>

#include "render/board/faces.h"
#include "render/writing.h"

enum {
    SYMBOL_INDENT = 4,
};

static struct column column_of(const struct panel *panel, uint32_t index)
{
    if (panel->columns == NULL)
        return (struct column){0};
    return panel->columns[index];
}

static int32_t total_width(const struct table_layout *table)
{
    int32_t total = table->indent - table->gap;

    for (uint32_t i = 0; i < table->panel->column_count; i++)
        total += table->widths[i] > 0 ? table->widths[i] + table->gap : 0;
    return total;
}

static void measure(const struct draw_context *context, struct table_layout *table)
{
    const struct panel *panel = table->panel;

    for (uint32_t i = 0; i < panel->column_count; i++)
        table->widths[i] = writing_width(context, column_of(panel, i).heading);
    for (const struct row *row = panel->rows; row != NULL && row < panel->rows + panel->row_count;
         row++) {
        if (row->kind == ROW_CHOICE)
            table->indent = greater(table->indent, row->shortcut != 0 ? 4 : 2);
        for (uint32_t i = 0; i < panel->column_count && row->kind <= ROW_FACT; i++)
            table->widths[i] = greater(table->widths[i], writing_width(context, row->cells[i]));
    }
}

static bool drop_a_column(struct table_layout *table)
{
    int32_t *dropped = NULL;
    uint8_t highest = 0;

    for (uint32_t i = 0; i < table->panel->column_count; i++) {
        if (table->widths[i] > 0 && column_of(table->panel, i).expendable > highest) {
            highest = column_of(table->panel, i).expendable;
            dropped = &table->widths[i];
        }
    }
    if (dropped != NULL)
        *dropped = 0;
    return dropped != NULL;
}

static void narrow_the_widest(struct table_layout *table)
{
    int32_t *widest = &table->widths[0];

    for (uint32_t i = 1; i < table->panel->column_count; i++) {
        if (table->widths[i] > *widest)
            widest = &table->widths[i];
    }
    --*widest;
}

struct table_layout table_fit(const struct draw_context *context, const struct panel *panel,
                              int32_t width)
{
    struct table_layout table = {.panel = panel, .gap = width < 40 ? 1 : 2};

    measure(context, &table);
    while (total_width(&table) > width) {
        if (!drop_a_column(&table))
            narrow_the_widest(&table);
    }
    table.width = total_width(&table);
    return table;
}

static int32_t draw_cells(struct draw_context *context, const struct table_layout *table,
                          const char *const *cells, struct box box, int32_t line, struct pen first,
                          struct pen others)
{
    int32_t height = 1;

    box.x += table->indent;
    for (uint32_t i = 0; i < table->panel->column_count; i++) {
        const bool right = column_of(table->panel, i).right_aligned;

        box.width = table->widths[i];
        if (box.width == 0)
            continue;
        if (cells[i] != NULL)
            height =
                greater(height, write_wrapped(context, box, line, right ? ALIGN_RIGHT : ALIGN_LEFT,
                                              i == 0 ? first : others, cells[i]));
        box.x += box.width + table->gap;
    }
    return height;
}

int32_t draw_table_headings(struct draw_context *context, const struct table_layout *table,
                            struct box box, int32_t line)
{
    const struct pen pen = pen_with(pen_of(context, INK_QUIET, INK_WINDOW), ATTRIBUTE_UNDERLINE);
    const char *headings[PANEL_COLUMNS_MAX] = {0};
    bool any = false;

    for (uint32_t i = 0; i < table->panel->column_count; i++) {
        headings[i] = column_of(table->panel, i).heading;
        any |= headings[i] != NULL;
    }
    return any ? draw_cells(context, table, headings, box, line, pen, pen) : 0;
}

static int32_t draw_choice(struct draw_context *context, const struct table_layout *table,
                           uint32_t index, struct box box, int32_t line)
{
    const struct row *row = &table->panel->rows[index];
    const bool selected = (int32_t)index == table->panel->selected;
    const struct pen pen = selected ? pen_block(context, INK_SELECTED, INK_SELECTION)
                                    : pen_of(context, ink_of_tone(row->tone), INK_WINDOW);
    const struct pen key = selected ? pen : pen_of(context, INK_KEY, INK_WINDOW);
    const int32_t height = draw_cells(context, table, row->cells, (struct box){0}, 0, pen, pen);
    const struct box bar = box_overlap((struct box){box.x, box.y + line, box.width, height}, box);

    if (bar.height == 0)
        return height;
    paint_fill(context, bar, cell_of(pen, ' '));
    draw_cells(context, table, row->cells, box, line, pen, pen);
    if (row->shortcut != 0)
        paint_cell(context, bar.x + 2, bar.y,
                   cell_of(pen_bold(context, key), (uint8_t)row->shortcut));
    if (selected) {
        paint_cell(context, bar.x, bar.y, cell_of(pen, glyph_or(context, u'►', '>')));
        context_place_cursor(context, bar.x, bar.y);
    }
    context_add_target(context, bar, (struct click){.kind = CLICK_ROW, .row = index});
    return height;
}

static void draw_symbol(struct draw_context *context, const struct scene_tile *tile, struct box box,
                        int32_t line)
{
    const bool gap = tile->ground == GROUND_GAP;
    const struct cell ground = gap ? cell_of(pen_of(context, INK_RIPPLE, INK_GAP), '~')
                                   : cell_of(pen_of(context, INK_FLOOR_SPECK, INK_FLOOR), ' ');
    const struct face face = face_of_tile(context, tile, (struct face){ground, ground});

    if (box_holds(box, box.x + 1, box.y + line)) {
        paint_cell(context, box.x, box.y + line, face.left);
        paint_cell(context, box.x + 1, box.y + line, face.right);
    }
}

static struct pen pen_of_paint(const struct draw_context *context, enum paint paint)
{
    switch (paint) {
    case PAINT_QUIET:
        return pen_of(context, INK_QUIET, INK_WINDOW);
    case PAINT_STRONG:
        return pen_bold(context, pen_of(context, INK_TITLE, INK_WINDOW));
    case PAINT_BEST:
        return pen_block(context, INK_DARK, INK_GOOD);
    case PAINT_GOOD:
        return pen_block(context, INK_DARK, INK_PLAYER);
    case PAINT_POOR:
        return pen_block(context, INK_DARK, INK_GOLD);
    case PAINT_WORST:
        return pen_block(context, INK_DARK, INK_BAD);
    case PAINT_PLAIN:
        break;
    }
    return pen_of(context, INK_TEXT, INK_WINDOW);
}

/* It is cut off at the edge, since wrapping would break its columns. */
static int32_t draw_painted(struct draw_context *context, const struct row *row, const char *text,
                            struct box box, int32_t line)
{
    for (int32_t x = 0; text[x] != '\0' && box_holds(box, box.x + x, box.y + line); x++)
        paint_cell(context, box.x + x, box.y + line,
                   cell_of(pen_of_paint(context, (enum paint)row->paints[x]), (uint8_t)text[x]));
    return 1;
}

int32_t draw_table_row(struct draw_context *context, const struct table_layout *table,
                       uint32_t index, struct box box, int32_t line)
{
    const struct row *row = &table->panel->rows[index];
    const char *text = row->cells[0] == NULL ? "" : row->cells[0];
    const struct pen pen = pen_of(context, ink_of_tone(row->tone), INK_WINDOW);
    const bool is_label = row->tone == TONE_PLAIN && table->panel->column_count > 1;
    const int32_t gap = index > 0;

    switch (row->kind) {
    case ROW_CHOICE:
        return draw_choice(context, table, index, box, line);
    case ROW_FACT:
        return draw_cells(context, table, row->cells, box, line,
                          is_label ? pen_of(context, INK_KEY, INK_WINDOW) : pen, pen);
    case ROW_HEADING:
        return gap + write_wrapped(context, box, line + gap, ALIGN_LEFT,
                                   pen_bold(context, pen_of(context, INK_TITLE, INK_WINDOW)), text);
    case ROW_SYMBOL:
        draw_symbol(context, &row->tile, box, line);
        box.x += SYMBOL_INDENT;
        box.width -= SYMBOL_INDENT;
        break;
    case ROW_PAINTED:
        return draw_painted(context, row, text, box, line);
    case ROW_TEXT:
        break;
    }
    return greater(1, write_wrapped(context, box, line, ALIGN_LEFT, pen, text));
}
