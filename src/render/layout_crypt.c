/* The crypt's layout: the whole floor, with par and the turn beside or above it. */
#include <inttypes.h>

#include "render/layout.h"
#include "render/writing.h"

enum {
    FIGURES_WIDTH = 19, /* "Par 10 · Turn 100" and a gap */
};

static void write_figure(struct draw_context *context, struct box *rest, const char *name,
                         uint32_t figure, enum ink ink)
{
    struct text number = TEXT_OF_SIZE(16);

    text_add(&number, "%" PRIu32, figure);
    write_on(context, rest, pen_of(context, INK_QUIET, INK_BACKDROP), name);
    write_on(context, rest, pen_of(context, ink, INK_BACKDROP), number.bytes);
}

static void draw_help_key(struct draw_context *context, const struct view *view, struct box row)
{
    struct text help = TEXT_OF_SIZE(48);

    text_add(&help, "%s help", view->help_key);
    context_add_command(
        context,
        write_line(context, row, ALIGN_RIGHT, pen_of(context, INK_QUIET, INK_BACKDROP), help.bytes),
        COMMAND_HELP);
}

/* The figures are left out if a message would cover any part of them. */
static void draw_margins(struct draw_context *context, const struct view *view,
                         const struct screen_layout *layout, struct box message)
{
    const struct standing *standing = &view->standing;
    const enum ink pace = standing->stage_turn <= standing->deal.par ? INK_TEXT : INK_QUIET;
    const bool beside = layout->left.width > 0;
    struct box rest =
        beside ? box_row(box_inset(layout->left, 1, 0), 0) : box_row(layout->hud, HUD_ROWS);

    if (view->challenge != NULL)
        return;
    if (!beside && message.width > 0 && message.y == HUD_ROWS &&
        message.x < layout->hud.x + FIGURES_WIDTH)
        return;
    write_figure(context, &rest, "Par ", standing->deal.par, INK_TEXT);
    if (beside)
        rest = box_row(box_inset(layout->left, 1, 0), 1);
    write_figure(context, &rest, beside ? "Turn " : " · Turn ", standing->stage_turn, pace);
    draw_help_key(context, view, beside ? box_row(box_inset(layout->right, 1, 0), 0) : rest);
}

static struct box whole_floor(const struct game *game)
{
    (void)game;
    return (struct box){0, 0, GRID_WIDTH, GRID_HEIGHT};
}

const struct mode_layout crypt_layout = {.room = whole_floor, .draw_margins = draw_margins};
