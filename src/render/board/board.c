#include "render/board/board.h"

#include "render/board/tile.h"
#include "render/writing.h"

static struct box label_place(const struct screen_layout *layout, const struct label *label,
                              int32_t width)
{
    const struct box tile = layout_tile(layout, label->at);
    struct box place = box_centred(tile, width, 1);
    const struct box next = layout_tile(layout, point_step(label->at, label->side));

    if (label->side == DIRECTION_UP || label->side == DIRECTION_DOWN)
        place.y = label->side == DIRECTION_UP ? box_bottom(next) - 1 : next.y;
    else
        place.x = label->side == DIRECTION_LEFT ? tile.x - width - 1 : box_right(tile) + 1;
    return place;
}

/* Whether text in this place would hide anything but bare ground. */
static bool covers_a_thing(const struct scene *scene, const struct screen_layout *layout,
                           struct box place)
{
    for (int32_t x = place.x; x < box_right(place); x++) {
        const struct point at = layout_point(layout, x, place.y);

        if (point_on_grid(at) && !tile_is_bare(scene_peek(scene, at)))
            return true;
    }
    return false;
}

/* A label with no room is left out, since the margin and the caption say the same. */
static void draw_labels(struct draw_context *context, const struct scene *scene,
                        const struct screen_layout *layout)
{
    const struct box allowed = box_inset(layout->visible, 0, -1);
    struct box previous = {0};

    for (const struct label *label = scene->labels; label < scene->labels + scene->label_count;
         label++) {
        const struct box place = label_place(layout, label, writing_width(context, label->text));
        const struct box inside = box_overlap(place, allowed);
        const struct box clash = box_overlap(place, previous);

        if (inside.width * inside.height < place.width || clash.width * clash.height > 0 ||
            covers_a_thing(scene, layout, place))
            continue;
        previous = write_line(context, place, ALIGN_LEFT, pen_of(context, label->ink, INK_WINDOW),
                              label->text);
    }
}

static void draw_tiles(struct draw_context *context, const struct terrain_map *map,
                       const struct screen_layout *layout)
{
    const struct box visible = box_overlap(layout->visible, context_screen(context));
    const struct point first = layout_point(layout, visible.x, visible.y);
    const int32_t last_x = (box_right(visible) - 1 - layout->board.x) / layout->tile.width;
    const int32_t last_y = lesser(
        (2 * (box_bottom(visible) - layout->board.y) - 1) / layout->tile.halves, GRID_HEIGHT - 1);

    for (struct point at = first; at.y <= last_y; at.y++) {
        struct box box = layout_tile(layout, point_at(first.x, at.y));
        uint32_t left = UINT32_MAX;

        /* For speed, plain ground at the usual size is copied straight into the canvas. */
        if (box.width == 2) {
            terrain_copy_row(map, point_at(first.x, at.y), last_x,
                             canvas_row(context->canvas, box.y) + box.x);
            left = map->busy.rows[at.y];
        }
        for (at.x = first.x; at.x <= last_x && left >> at.x != 0; at.x++, box.x += box.width) {
            if ((left >> at.x & 1U) != 0)
                draw_tile(context, map, at, box);
        }
    }
}

/* The edge of what is visible may cut through sprites' tiles, which were drawn whole. */
static void trim_edges(struct draw_context *context, struct box visible)
{
    const struct cell blank = cell_of(pen_of(context, INK_TEXT, INK_BACKDROP), ' ');
    const struct box outer = box_inset(visible, -SPRITE_LARGE, -SPRITE_LARGE / 2);

    paint_fill(context, (struct box){outer.x, outer.y, outer.width, SPRITE_LARGE / 2}, blank);
    paint_fill(context, box_below(outer, box_bottom(visible) - outer.y), blank);
    paint_fill(context, (struct box){outer.x, outer.y, SPRITE_LARGE, outer.height}, blank);
    paint_fill(context, (struct box){box_right(visible), outer.y, SPRITE_LARGE, outer.height},
               blank);
}

void draw_board(struct draw_context *context, const struct view *view,
                const struct screen_layout *layout)
{
    const struct point cursor =
        view->preview != NULL ? game_standing(&view->preview->after).player : view->cursor;
    const struct box rest =
        box_centred(layout_tile(layout, cursor), lesser(layout->tile.width, 2), 1);
    struct scene scene;
    struct terrain_map map;

    scene_of_view(&scene, context, view);
    terrain_map_build(&map, context, &scene);
    draw_tiles(context, &map, layout);
    if (layout_has_sprites(layout))
        trim_edges(context, layout->visible);
    draw_labels(context, &scene, layout);
    context->canvas->board = layout->board;
    context->canvas->tile = layout->tile;
    if (view->ending == NULL)
        context_add_target(context, layout->visible, (struct click){.kind = CLICK_TILE});
    context_place_cursor(context, rest.x, rest.y);
    context->canvas->cursor_hidden = layout_has_sprites(layout) && context_has_pixels(context);
}
