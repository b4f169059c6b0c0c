#include "render/draw.h"

#include "engine/array.h"
#include "present/presenter.h"
#include "render/board/board.h"
#include "render/colour.h"
#include "render/widgets/widgets.h"
#include "render/writing.h"

/* Uses the longest wording that fits, or "!" if not even the size does. */
static void draw_size_notice(struct draw_context *context)
{
    static const char *const openings[] = {"This window is too small. Shufflecrypt needs ",
                                           "Too small: needs ", "Need ", ""};
    const struct box screen = context_screen(context);
    const struct pen pen = pen_of(context, INK_MESSAGE, INK_BACKDROP);

    for (size_t i = 0; i < COUNT_OF(openings); i++) {
        struct text notice = TEXT_OF_SIZE(80);

        text_add(&notice, "%s%d×%d", openings[i], DRAW_WIDTH_LEAST, DRAW_HEIGHT_LEAST);

        const int32_t lines = writing_height(context, notice.bytes, screen.width);
        const bool words_stay_whole = screen.width >= (i == 0 ? 12 : 6);

        if (lines <= screen.height && (words_stay_whole || openings[i][0] == '\0')) {
            write_wrapped(context, screen, (screen.height - lines) / 2, ALIGN_CENTRE, pen,
                          notice.bytes);
            return;
        }
    }
    write_line(context, screen, ALIGN_CENTRE, pen, "!");
}

static void draw_over_ended_game(struct draw_context *context, const struct view *view,
                                 const struct screen_layout *layout)
{
    struct box space = box_below(context_screen(context), box_bottom(layout->hud));

    if (layout_has_sprites(layout)) {
        space.x = layout->messages.x;
        space.width = layout->messages.width;
    }
    space.height -= view->trouble != NULL;
    draw_ending(context, view, layout, space);
    if (view->trouble != NULL)
        draw_trouble(context, view->trouble, box_row(space, space.height));
}

static void draw_around_board(struct draw_context *context, const struct view *view,
                              const struct screen_layout *layout)
{
    const struct caption caption = caption_for(context, view, layout);
    struct screen_layout trimmed = *layout;
    const struct box notice = draw_hint_line(context, view, layout);
    struct box message = {0};

    draw_touch(context, view, layout->touch);
    if (view->panel == NULL)
        message = draw_messages(context, view, layout);
    trimmed.left = margin_above(notice, margin_above(caption.window, layout->left));
    trimmed.right = margin_above(notice, margin_above(caption.window, layout->right));
    if (mode_layout_of(view)->draw_margins != NULL)
        mode_layout_of(view)->draw_margins(context, view, &trimmed, message);
    draw_caption(context, caption);
}

static void draw_game(struct draw_context *context, const struct view *view)
{
    struct screen_layout layout =
        layout_for(view, context_screen(context), context_has_quadrants(context));

    draw_board(context, view, &layout);
    draw_hud(context, view, &layout);
    if (view->ending == NULL)
        draw_around_board(context, view, &layout);
    else if (view->panel == NULL)
        draw_over_ended_game(context, view, &layout);
}

static void tint_walls_red(struct draw_context *context)
{
    static const struct {
        enum ink ink;
        int32_t percent;
    } tints[] = {{INK_MORTAR, 60}, {INK_BRICK, 20}, {INK_WALL_RIM, 90}};

    for (size_t i = 0; i < COUNT_OF(tints); i++) {
        uint32_t *colour = &context->palette.colours[tints[i].ink];

        *colour =
            colour_mix(context->tier, *colour, colour_of(context, INK_DANGER), tints[i].percent);
    }
}

static struct draw_context context_for(struct canvas *canvas, const struct view *view,
                                       struct display display, int64_t now)
{
    const struct settings *settings = view->settings;
    const bool by_floor = view->game != NULL && mode_layout_of(view)->colours_by_floor;

    return (struct draw_context){
        .canvas = canvas,
        .palette = palette_for(display.tier, settings->theme, by_floor ? view->standing.floor : 0),
        .tier = display.tier,
        .ascii = display.ascii || settings->ascii,
        .console = display.console,
        .motion = !display.slow && !settings->reduced_motion,
        .lighting = display.tier == TIER_DIRECT && settings->theme != THEME_HIGH_CONTRAST,
        .now = now,
    };
}

void draw_view(struct canvas *canvas, const struct view *view, struct display display, int64_t now)
{
    struct draw_context context = context_for(canvas, view, display, now);
    const struct box screen = context_screen(&context);

    context_place_cursor(&context, 0, 0);
    canvas->next_change = CANVAS_NEVER;
    canvas->scroll_most = canvas->scroll_page = 0;
    canvas->target_count = 0;
    if (view->game != NULL && game_presenter(view->game)->tint != NULL)
        palette_tint(&context.palette, game_presenter(view->game)->tint(view->game));
    /* Where attacks are marked, red walls and pillars would read as marks. */
    if (context.lighting && view->game != NULL && on_last_heart(&view->standing) &&
        !game_class(view->game)->has_marks)
        tint_walls_red(&context);
    paint_fill(&context, screen, cell_of(pen_of(&context, INK_TEXT, INK_BACKDROP), ' '));
    if (!draw_fits(canvas)) {
        draw_size_notice(&context);
        return;
    }
    if (view->game != NULL)
        draw_game(&context, view);
    if (view->panel != NULL) {
        canvas->target_count = 0;
        paint_dim(&context, screen, 60);
        draw_dialog(&context, view->panel);
    }
}
