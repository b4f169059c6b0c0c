/* The memory behind a view: its words, and its panel's rows. Screens use it through screen.h. */
#ifndef VIEW_PANEL_BUILDER_H
#define VIEW_PANEL_BUILDER_H

#include "app/panels/screen.h"

enum {
    BUILDER_ROWS_MAX = 256,
    BUILDER_BYTES = 48 << 10,
};

struct panel_builder {
    struct panel panel;
    size_t used;
    char words[BUILDER_BYTES];
    struct row rows[BUILDER_ROWS_MAX + 1]; /* the last takes whatever does not fit */
};

void builder_clear(struct panel_builder *builder);

/* Words written piece by piece. Nothing else may be put on the builder between these two. */
struct text builder_begin(struct panel_builder *builder);
const char *builder_end(struct panel_builder *builder, const struct text *text);

#endif
