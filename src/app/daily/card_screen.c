/* A run's card on the screen. The front end copies its text. */
#include "app/daily/daily.h"

enum {
    SQUARE_COLUMNS = 4,
    SQUARES_A_ROW_MOST = 16,
    LEGEND_COLUMNS = 48,
    TITLE_COLUMNS = 56, /* enough for one with every remark */
};

void tell_card_title(struct text *text, const struct run_card *card, const struct ui *ui)
{
    card_title(text, card);
    if (ui_has_width(ui, TITLE_COLUMNS))
        card_remarks(text, card);
}

void tell_card_result(struct text *text, const struct run_card *card, const struct ui *ui)
{
    const bool narrow = !ui_has_width(ui, TITLE_COLUMNS);

    if (narrow)
        card_remarks(text, card);
    card_result(text_next_item(text, "\n"), card, narrow);
}

static void draw_squares(struct panel_builder *builder, const struct ui *ui,
                         const struct splits *splits)
{
    const uint32_t across = ui_count_across(ui, 0, SQUARE_COLUMNS, SQUARES_A_ROW_MOST);

    for (uint32_t first = 0; first < splits->square_count; first += across) {
        struct painted line = {0};

        for (uint32_t i = first; i < splits->square_count && i < first + across; i++) {
            painted_add_grade(&line, splits->squares[i]);
            painted_add(&line, PAINT_PLAIN, " ");
        }
        builder_text(builder, "");
        builder_painted(builder, &line);
    }
    builder_text(builder, "");
}

static void draw_legend(struct panel_builder *builder, const struct ui *ui)
{
    const uint32_t across = ui_has_width(ui, LEGEND_COLUMNS) ? GRADE_COUNT : GRADE_COUNT / 2;

    for (enum grade first = 0; first < GRADE_COUNT; first += across) {
        struct painted line = {0};

        for (enum grade grade = first; grade < first + across; grade++) {
            painted_add_grade(&line, grade);
            painted_add(&line, PAINT_QUIET, " %-8s", grade_name(grade));
        }
        builder_painted(builder, &line);
    }
}

static void fill(struct screen_context *context, struct panel_builder *builder)
{
    const struct run_card *card = context->state;
    struct panel *panel = &builder->panel;

    panel->title = "Share";
    if (!context->ui->medium.draws) {
        panel->text = context->ui->copied;
        return;
    }

    tell_card_title(builder_write(builder, &builder_heading(builder, NULL)->cells[0]), card,
                    context->ui);
    draw_squares(builder, context->ui, &card->splits);
    tell_card_result(builder_paragraph(builder), card, context->ui);
    card_call(builder_paragraph(builder), &card->header, context->env->command);
    builder_text(builder, "");
    draw_legend(builder, context->ui);
    builder_text(builder, "");
    builder_text(builder, "Copied, if your terminal allows it.\nIt is also printed when you quit.")
        ->tone = TONE_QUIET;
}

static const struct screen card_screen = {
    .name = "card", .state_size = sizeof(struct run_card), .fill = fill};

void share_card(struct screen_context *context, const struct run_card *card)
{
    struct ui *ui = context->ui;
    struct text copied = text_in(ui->copied, sizeof ui->copied);

    card_write(&copied, card, context->env->command, ui->settings->ascii);
    ui->copy_is_due = true;
    screen_open(context, &card_screen, card);
}

void show_card(struct screen_context *context, const struct recording *recording)
{
    struct run_card card;

    card_of(&card, recording, &context->env->store);
    share_card(context, &card);
}
