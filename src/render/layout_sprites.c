/* The layout for tiles drawn in pixels: the largest that fit, with everything else close by. */
#include "render/layout.h"

#include "present/look.h"

enum {
    RIM_COLUMNS = 2,
    CAPTION_ROWS = 3, /* that a room leaves free below it, unless its tiles are the smallest */
    HINT_WIDTH = 80,
};

/* The columns and rows of a room at a size. With no doors, its outer wall is cut to a rim. */
static struct box extent_of(const struct mode_layout *mode, struct box tiles, int32_t size)
{
    if (mode->has_doors)
        return (struct box){0, 0, tiles.width * size, tiles.height * size / 2 + size % 2};
    return (struct box){0, 0, (tiles.width - 2) * size + 2 * RIM_COLUMNS,
                        ((tiles.height - 2) * size + 1) / 2 + 2};
}

/* How the screen is shared out. */
struct division {
    struct box stage; /* what the board may use */
    int32_t left, right;
    int32_t hud_rows, status_rows;
};

/* Messages and the hint may lie on a rim, but not on a wall with doors. */
static struct box stage_in(const struct mode_layout *mode, struct box screen,
                           struct division shares)
{
    const int32_t above = shares.hud_rows + (mode->has_doors ? MESSAGE_ROWS : 0);
    const int32_t below = shares.status_rows + (mode->has_doors ? 1 : 0);

    return (struct box){shares.left, above, screen.width - shares.left - shares.right,
                        screen.height - above - below};
}

/* The HUD goes in the margins where they are wide enough for it, which leaves the board taller. */
static struct division divide(const struct mode_layout *mode, struct box screen, int32_t width)
{
    const int32_t spare = screen.width - width;
    struct division shares = {.hud_rows = HUD_ROWS};

    if (spare >= 2 * mode->margin)
        shares = (struct division){.left = mode->margin, .right = mode->margin};
    else if (spare >= 2 * MARGIN_LEAST)
        shares.left = shares.right = spare / 2;
    else if (spare >= mode->margin && mode->status_rows == 0)
        shares.right = spare;
    else
        shares.status_rows = mode->status_rows;
    shares.stage = stage_in(mode, screen, shares);
    return shares;
}

static bool fits(struct box extent, struct box stage, int32_t spare_rows)
{
    return extent.width <= stage.width && extent.height + spare_rows <= stage.height;
}

/*
 * Returns 0 if no size fits. Where rooms differ, the screen is divided for the largest of them with
 * the smallest sprites, so that the look and the margins stay the same throughout a run.
 */
static int32_t choose_size(struct division *shares, const struct view *view, struct box screen,
                           int32_t size, bool quadrants)
{
    const struct mode_layout *mode = mode_layout_of(view);
    const struct box room = mode->room(view->game);
    const struct box largest =
        view->settings->tiles == TILES_AUTO ? mode->largest_room(view->game) : room;

    for (; size >= mode->smallest_sprite; size--) {
        const struct box assumed =
            extent_of(mode, largest, mode->has_doors ? mode->smallest_sprite : size);
        const int32_t spare_rows =
            mode->has_doors && size > mode->smallest_sprite ? CAPTION_ROWS : 0;

        *shares = divide(mode, screen, assumed.width);
        if ((quadrants || size % 2 == 0) && fits(assumed, shares->stage, 0) &&
            fits(extent_of(mode, room, size), shares->stage, spare_rows))
            return size;
    }
    return 0;
}

/* The middle of the stage, as far as the board can fill it, and below the messages if possible. */
static struct box used_stage(const struct view *view, struct division shares, int32_t size)
{
    const struct mode_layout *mode = mode_layout_of(view);
    const struct box tiles = mode->largest_room(view->game);
    const struct box least = extent_of(mode, mode->room(view->game), size);
    const struct box stage = shares.stage;

    if (mode->has_doors)
        return box_centred(stage, lesser(stage.width, tiles.width * SPRITE_LARGE + 4),
                           lesser(stage.height, tiles.height * SPRITE_LARGE / 2 + 4));

    const int32_t spare = stage.height - least.height;
    const int32_t above = lesser(spare, MESSAGE_ROWS - 1);
    const struct box below = box_below(stage, above);

    return box_centred(below, lesser(stage.width, least.width + 2 * (size / 2 - 1)),
                       least.height + (spare - above >= 3 && size > SPRITE_SMALL ? 2 : 0));
}

static void place_room(struct screen_layout *layout, const struct view *view, struct box stage,
                       int32_t size)
{
    const struct mode_layout *mode = mode_layout_of(view);
    const struct box tiles = mode->room(view->game);
    const struct box extent = extent_of(mode, tiles, size);
    struct box room = box_centred(stage, extent.width, extent.height);

    if (mode->has_doors)
        room.y = greater(stage.y, lesser(room.y, box_bottom(stage) - CAPTION_ROWS - room.height));
    layout_place_board(layout, (struct tile_size){size, size}, tiles,
                       room.x - (mode->has_doors ? 0 : size - RIM_COLUMNS),
                       room.y - (mode->has_doors ? 0 : size / 2 - 1));
    layout->room = room;
    layout->visible = box_overlap(stage, layout->board);
}

static void place_margins(struct screen_layout *layout, struct division shares, struct box screen,
                          struct box stage)
{
    const int32_t top = shares.hud_rows == 0 ? layout->messages.y + (layout->messages.height > 1)
                                             : box_bottom(layout->messages);
    const int32_t height = layout->hint.y - top;
    const int32_t left = shares.left == 0 ? 0 : lesser(stage.x, MARGIN_MOST);
    const int32_t right =
        shares.right == 0 ? 0 : lesser(screen.width - box_right(stage), MARGIN_MOST);

    if (left > 0)
        layout->left = box_inset((struct box){stage.x - left, top, left, height}, 1, 0);
    if (right > 0)
        layout->right = box_inset((struct box){box_right(stage), top, right, height}, 1, 0);
    if (shares.hud_rows > 0)
        layout->hud = box_inset((struct box){stage.x - left, layout->messages.y - HUD_ROWS,
                                             left + stage.width + right, HUD_ROWS},
                                left > 0 ? 1 : RIM_COLUMNS, 0);
}

bool layout_with_sprites(struct screen_layout *layout, const struct view *view, struct box screen,
                         int32_t largest, bool quadrants)
{
    struct division shares;
    const int32_t size = choose_size(&shares, view, screen, largest, quadrants);

    if (size == 0)
        return false;

    const struct box stage = used_stage(view, shares, size);

    place_room(layout, view, stage, size);

    const int32_t end = mode_layout_of(view)->has_doors ? stage.y : layout->floor.y;
    const int32_t rows = lesser(MESSAGE_ROWS, end - shares.hud_rows);
    const int32_t foot = lesser(box_bottom(stage) + shares.status_rows, screen.height - 1);

    layout->messages = (struct box){stage.x, end - rows, stage.width, rows};
    layout->hint = box_overlap(screen, box_centred((struct box){stage.x, foot, stage.width, 1},
                                                   greater(stage.width, HINT_WIDTH), 1));
    layout->status =
        (struct box){stage.x, foot - shares.status_rows, stage.width, shares.status_rows};
    place_margins(layout, shares, screen, stage);
    return true;
}
