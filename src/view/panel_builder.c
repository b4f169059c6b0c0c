#include "view/panel_builder.h"

#include <inttypes.h>

void builder_clear(struct panel_builder *builder)
{
    builder->latest = text_in(builder->words, BUILDER_BYTES);
    builder->panel = (struct panel){
        .title = "",
        .column_count = 1,
        .rows = builder->rows,
        .selected = NO_ROW,
    };
}

/* A full builder keeps its last byte free, so that later words come out empty. */
struct text *builder_write(struct panel_builder *builder, const char **words)
{
    struct text *latest = &builder->latest;
    const size_t used = latest->length + (latest->length + 1 < latest->size);

    *latest = text_in(latest->bytes + used, latest->size - used);
    *words = latest->bytes;
    return latest;
}

const char *builder_print(struct panel_builder *builder, const char *format, ...)
{
    const char *words;
    va_list arguments;

    va_start(arguments, format);
    text_add_list(builder_write(builder, &words), format, arguments);
    va_end(arguments);
    return words;
}

const char *builder_escape(struct panel_builder *builder, const char *untrusted)
{
    const char *words;

    text_add_escaped(builder_write(builder, &words), untrusted);
    return words;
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

struct text *builder_paragraph(struct panel_builder *builder)
{
    return builder_write(builder, &builder_text(builder, NULL)->cells[0]);
}

struct text *builder_entry(struct panel_builder *builder, const char *label)
{
    return builder_write(builder, &builder_fact(builder, label, "")->cells[1]);
}

void painted_add(struct painted *line, enum paint paint, const char *format, ...)
{
    struct text rest = text_in(line->text + line->length, sizeof line->text - line->length);
    va_list arguments;

    va_start(arguments, format);
    text_add_list(&rest, format, arguments);
    va_end(arguments);
    for (size_t i = 0; i < rest.length; i++)
        line->paints[line->length++] = (char)paint;
}

/* The paints are stored first, so that a full builder can only cut the text short. */
void builder_painted(struct panel_builder *builder, const struct painted *line)
{
    struct row row = {.kind = ROW_PAINTED, .paints = builder_print(builder, "%s", line->paints)};

    row.cells[0] = builder_print(builder, "%s", line->text);
    add_row(builder, row);
}
