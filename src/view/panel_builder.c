#include "view/panel_builder.h"

#include <inttypes.h>

void builder_clear(struct panel_builder *builder)
{
    builder->used = 0;
    builder->panel = (struct panel){
        .title = "",
        .column_count = 1,
        .rows = builder->rows,
        .selected = NO_ROW,
    };
}

struct text builder_begin(struct panel_builder *builder)
{
    return text_in(builder->words + builder->used, BUILDER_BYTES - builder->used);
}

/* A full builder keeps its last byte free, so that later words come out empty. */
const char *builder_end(struct panel_builder *builder, const struct text *text)
{
    builder->used += text->length;
    if (builder->used + 1 < BUILDER_BYTES)
        builder->used++;
    return text->bytes;
}

const char *builder_print(struct panel_builder *builder, const char *format, ...)
{
    struct text text = builder_begin(builder);
    va_list arguments;

    va_start(arguments, format);
    text_add_list(&text, format, arguments);
    va_end(arguments);
    return builder_end(builder, &text);
}

const char *builder_escape(struct panel_builder *builder, const char *untrusted)
{
    struct text text = builder_begin(builder);

    text_add_escaped(&text, untrusted);
    return builder_end(builder, &text);
}

static struct row *add_row(struct panel_builder *builder, struct row row)
{
    struct panel *panel = &builder->panel;
    struct row *added = &builder->rows[panel->row_count];

    if (panel->row_count < BUILDER_ROWS_MAX)
        panel->row_count++;
    if (row.cells[1] != NULL && panel->column_count < 2)
        panel->column_count = 2;
    *added = row;
    return added;
}

struct row *builder_choice(struct panel_builder *builder, int32_t id, const char *label,
                           const char *value)
{
    return add_row(builder, (struct row){.kind = ROW_CHOICE, .cells = {label, value}, .id = id});
}

struct row *builder_fact(struct panel_builder *builder, const char *label, const char *value)
{
    return add_row(builder, (struct row){.kind = ROW_FACT, .cells = {label, value}});
}

struct row *builder_count(struct panel_builder *builder, const char *label, uint64_t count)
{
    return builder_fact(builder, label, builder_print(builder, "%" PRIu64, count));
}

struct row *builder_heading(struct panel_builder *builder, const char *heading)
{
    return add_row(builder, (struct row){.kind = ROW_HEADING, .cells = {heading}});
}

struct row *builder_text(struct panel_builder *builder, const char *text)
{
    return add_row(builder, (struct row){.kind = ROW_TEXT, .cells = {text}});
}
