/* The memory behind a view: its words, and its panel's rows. Screens use it through screen.h. */
#ifndef VIEW_PANEL_BUILDER_H
#define VIEW_PANEL_BUILDER_H

#include "app/panels/screen.h"

enum {
    SHEET_ROWS_MAX = 256,
    SHEET_BYTES = 48 << 10,
};

struct sheet {
    struct panel panel;
    size_t used;
    char words[SHEET_BYTES];
    struct row rows[SHEET_ROWS_MAX + 1]; /* the last takes whatever does not fit */
};

void sheet_clear(struct sheet *sheet);

/* Words written piece by piece. Nothing else may be put on the sheet between these two. */
struct text sheet_begin(struct sheet *sheet);
const char *sheet_end(struct sheet *sheet, const struct text *text);

#endif
