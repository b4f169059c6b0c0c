#include "render/draw.h"

#include "engine/array.h"
#include "render/board/board.h"
#include "render/colour.h"
#include "render/widgets/buttons.h"
#include "render/widgets/caption.h"
#include "render/widgets/dialog.h"
#include "render/widgets/ending.h"
#include "render/widgets/hud.h"
#include "render/widgets/margins.h"
#include "render/widgets/messages.h"
#include "render/writing.h"

/* The fullest wording that fits. The last is for windows too small even for the size. */
static void draw_size_notice(struct easel *easel)
{
    static const char *const openings[] = {"This window is too small. Shufflecrypt needs ",
                                           "Too small: needs ", "Need ", ""};
    const struct box screen = easel_screen(easel);
    const struct pen pen = pen_of(easel, INK_MESSAGE, INK_BACKDROP);

    for (size_t i = 0; i < COUNT_OF(openings); i++) {
        struct text notice = TEXT_OF_SIZE(80);

        text_add(&notice, "%s%d×%d", openings[i], DRAW_WIDTH_LEAST, DRAW_HEIGHT_LEAST);

        const int32_t lines = writing_height(easel, notice.bytes, screen.width);
        const bool words_stay_whole = screen.width >= (i == 0 ? 12 : 6);

        if (lines <= screen.height && (words_stay_whole || openings[i][0] == '\0')) {
            write_wrapped(easel, screen, (screen.height - lines) / 2, ALIGN_CENTRE, pen,
                          notice.bytes);
            return;
        }
    }
    write_line(easel, screen, ALIGN_CENTRE, pen, "!");
}

static void draw_over_ended_game(struct easel *easel, const struct view *view)
{
    struct box space = box_below(easel_screen(easel), HUD_ROWS);

    space.height -= view->trouble != NULL;
    draw_ending(easel, view, space);
    if (view->trouble != NULL)
        draw_trouble(easel, view->trouble, box_row(space, space.height));
}

static void draw_around_board(struct easel *easel, const struct view *view,
                              const struct screen_layout *layout)
{
    const struct caption caption = caption_for(easel, view, layout);
    struct screen_layout spared = *layout;
    struct box message = {0};

    draw_hint_line(easel, view, layout);
    draw_touch(easel, view, layout->touch);
    if (view->panel == NULL)
        message = draw_messages(easel, view->messages, layout->messages);
    spared.left = caption_spares(caption, layout->left);
    spared.right = caption_spares(caption, layout->right);
    draw_margins(easel, view, &spared, message);
    draw_caption(easel, caption);
}

static void draw_game(struct easel *easel, const struct view *view)
{
    const struct screen_layout layout = layout_for(view, easel_screen(easel));

    draw_board(easel, view, &layout);
    draw_hud(easel, view, &layout);
    if (view->ending == NULL)
        draw_around_board(easel, view, &layout);
    else if (view->panel == NULL)
        draw_over_ended_game(easel, view);
}

static void redden_walls(struct easel *easel)
{
    static const struct {
        enum ink ink;
        int32_t percent;
    } tints[] = {{INK_MORTAR, 60}, {INK_BRICK, 20}, {INK_WALL_RIM, 90}};

    for (size_t i = 0; i < COUNT_OF(tints); i++) {
        uint32_t *colour = &easel->palette.colours[tints[i].ink];

        *colour = colour_mix(easel->tier, *colour, colour_of(easel, INK_DANGER), tints[i].percent);
    }
}

static struct easel easel_for(struct canvas *canvas, const struct view *view,
                              struct display display, int64_t now)
{
    const struct settings *settings = view->settings;
    const bool in_tower = view->game != NULL && view->game->setup.mode == MODE_TOWER;

    return (struct easel){
        .canvas = canvas,
        .palette = palette_for(display.tier, settings->theme, in_tower ? view->standing.floor : 0),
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
    struct easel easel = easel_for(canvas, view, display, now);
    const struct box screen = easel_screen(&easel);

    easel_place_cursor(&easel, 0, 0);
    canvas->next_change = CANVAS_NEVER;
    canvas->too_small = screen.width < DRAW_WIDTH_LEAST || screen.height < DRAW_HEIGHT_LEAST;
    canvas->scroll_most = canvas->scroll_page = 0;
    canvas->target_count = 0;
    if (easel.lighting && view->game != NULL && on_last_heart(&view->standing))
        redden_walls(&easel);
    paint_fill(&easel, screen, cell_of(pen_of(&easel, INK_TEXT, INK_BACKDROP), ' '));
    if (canvas->too_small) {
        draw_size_notice(&easel);
        return;
    }
    if (view->game != NULL)
        draw_game(&easel, view);
    if (view->panel != NULL) {
        canvas->target_count = 0;
        paint_dim(&easel, screen, 60);
        draw_dialog(&easel, view->panel);
    }
}
