/* A panel's rows, in columns that are fitted to a width. */
#ifndef RENDER_WIDGETS_TABLE_H
#define RENDER_WIDGETS_TABLE_H

#include <stdint.h>

#include "render/draw_context.h"

struct table_layout {
    const struct panel *panel;
    int32_t indent;                    /* for the selection's pointer and the shortcuts */
    int32_t widths[PANEL_COLUMNS_MAX]; /* 0 for a column that is left out */
    int32_t gap;
    int32_t width; /* of it all */
};

struct table_layout table_fit(const struct draw_context *context, const struct panel *panel,
                              int32_t width);

/* `line` is like the `row` of write_wrapped. Both return the number of lines, seen or not. */
int32_t draw_table_headings(struct draw_context *context, const struct table_layout *table,
                            struct box box, int32_t line);
int32_t draw_table_row(struct draw_context *context, const struct table_layout *table,
                       uint32_t index, struct box box, int32_t line);

#endif
