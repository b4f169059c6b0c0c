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
    struct text latest; /* the string being written, at the end of `words` */
    char words[BUILDER_BYTES];
    struct row rows[BUILDER_ROWS_MAX + 1]; /* the last takes whatever does not fit */
};

void builder_clear(struct panel_builder *builder);

/* Points `*words` at a new string, which can be added to until the builder is next asked for one.
 */
struct text *builder_write(struct panel_builder *builder, const char **words);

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

enum {
    PAINTED_BYTES = 72,
};

/* A ROW_PAINTED in the making. Start it zeroed. */
struct painted {
    size_t length;
    char text[PAINTED_BYTES], paints[PAINTED_BYTES];
};

void painted_add(struct painted *line, enum paint paint, const char *format, ...) PRINTF_LIKE(3, 4);
void builder_painted(struct panel_builder *builder, const struct painted *line);

/* Each adds a row, and gives the text to write: a ROW_TEXT, or a fact's value. */
struct text *builder_paragraph(struct panel_builder *builder);
struct text *builder_entry(struct panel_builder *builder, const char *label);

#endif
