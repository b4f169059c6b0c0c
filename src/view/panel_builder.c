#include "view/panel_builder.h"

void sheet_clear(struct sheet *sheet)
{
    sheet->used = 0;
    sheet->panel = (struct panel){
        .title = "",
        .column_count = 1,
        .rows = sheet->rows,
        .selected = NO_ROW,
    };
}

struct panel *sheet_panel(struct sheet *sheet)
{
    return &sheet->panel;
}

struct text sheet_begin(struct sheet *sheet)
{
    return text_in(sheet->words + sheet->used, SHEET_BYTES - sheet->used);
}

/* A full sheet keeps its last byte free, so that later words come out empty. */
const char *sheet_end(struct sheet *sheet, const struct text *text)
{
    sheet->used += text->length;
    if (sheet->used + 1 < SHEET_BYTES)
        sheet->used++;
    return text->bytes;
}

const char *sheet_print(struct sheet *sheet, const char *format, ...)
{
    struct text text = sheet_begin(sheet);
    va_list arguments;

    va_start(arguments, format);
    text_add_list(&text, format, arguments);
    va_end(arguments);
    return sheet_end(sheet, &text);
}

const char *sheet_escape(struct sheet *sheet, const char *untrusted)
{
    struct text text = sheet_begin(sheet);

    text_add_escaped(&text, untrusted);
    return sheet_end(sheet, &text);
}

static struct row *add_row(struct sheet *sheet, struct row row)
{
    struct panel *panel = &sheet->panel;
    struct row *added = &sheet->rows[panel->row_count];

    if (panel->row_count < SHEET_ROWS_MAX)
        panel->row_count++;
    if (row.cells[1] != NULL && panel->column_count < 2)
        panel->column_count = 2;
    *added = row;
    return added;
}

struct row *sheet_choice(struct sheet *sheet, int32_t id, const char *label, const char *value)
{
    return add_row(sheet, (struct row){.kind = ROW_CHOICE, .cells = {label, value}, .id = id});
}

struct row *sheet_fact(struct sheet *sheet, const char *label, const char *value)
{
    return add_row(sheet, (struct row){.kind = ROW_FACT, .cells = {label, value}});
}

struct row *sheet_heading(struct sheet *sheet, const char *heading)
{
    return add_row(sheet, (struct row){.kind = ROW_HEADING, .cells = {heading}});
}

struct row *sheet_text(struct sheet *sheet, const char *text)
{
    return add_row(sheet, (struct row){.kind = ROW_TEXT, .cells = {text}});
}
