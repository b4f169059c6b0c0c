/* The memory behind a view: its words, and its panel's rows. */
#ifndef VIEW_PANEL_BUILDER_H
#define VIEW_PANEL_BUILDER_H

#include "util/text.h"
#include "view/panel.h"

enum {
    BUILDER_ROWS_MAX = 256,
    BUILDER_BYTES = 48 << 10,
};

struct panel_builder {
    struct panel panel; /* a screen sets its title, text, footer and columns */
    size_t used;
    char words[BUILDER_BYTES];
    struct row rows[BUILDER_ROWS_MAX + 1]; /* the last takes whatever does not fit */
};

void builder_clear(struct panel_builder *builder);

/* Words written piece by piece. Nothing else may be put on the builder between these two. */
struct text builder_begin(struct panel_builder *builder);
const char *builder_end(struct panel_builder *builder, const struct text *text);

/* Words that last as long as the panel. Escape a player's or a file's with builder_escape. */
const char *builder_print(struct panel_builder *builder, const char *format, ...) PRINTF_LIKE(2, 3);
const char *builder_escape(struct panel_builder *builder, const char *untrusted);

/* Each adds a row, and gives it for further cells, a tone or a detail. `value` may be NULL. */
struct row *builder_choice(struct panel_builder *builder, int32_t id, const char *label,
                           const char *value);
struct row *builder_fact(struct panel_builder *builder, const char *label, const char *value);
struct row *builder_count(struct panel_builder *builder, const char *label, uint64_t count);
struct row *builder_heading(struct panel_builder *builder, const char *heading);
struct row *builder_text(struct panel_builder *builder, const char *text);

#endif
