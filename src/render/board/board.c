#include "render/board/board.h"

#include <string.h>

#include "render/board/tile.h"
#include "render/writing.h"

static struct box label_place(const struct screen_layout *layout, const struct label *label,
                              int32_t width)
{
    const struct box tile = layout_tile(layout, label->at);
    struct box place = box_centred(tile, width, 1);

    if (label->side == DIRECTION_UP || label->side == DIRECTION_DOWN)
        place.y = label->side == DIRECTION_UP ? tile.y - 1 : box_bottom(tile);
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

        if (point_on_grid(at) && !tile_is_bare(&scene->tiles[at.y][at.x]))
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

/* For speed, plain ground at the usual size is copied straight into the canvas. */
static void draw_tiles(struct draw_context *context, const struct terrain_map *map,
                       const struct screen_layout *layout)
{
    const struct box visible = box_overlap(layout->visible, context_screen(context));
    const struct point first = layout_point(layout, visible.x, visible.y);
    const struct point end = layout_point(layout, box_right(visible), box_bottom(visible));
    const bool usual = layout->tile_width == 2;

    for (struct point at = first; at.y < end.y; at.y++) {
        struct cell *cells = canvas_row(context->canvas, layout_tile(layout, at).y) + visible.x;

        for (at.x = first.x; at.x < end.x; at.x++, cells += layout->tile_width) {
            if (usual && !tile_set_has(&map->busy, at))
                memcpy(cells, terrain_plain_face(map, at), sizeof(struct face));
            else
                draw_tile(context, map, at, layout_tile(layout, at));
        }
    }
}

void draw_board(struct draw_context *context, const struct view *view,
                const struct screen_layout *layout)
{
    const bool sprites = layout->tile_height > 1 && context_has_pixels(context);
    const struct point cursor =
        view->preview != NULL ? game_standing(&view->preview->after).player : view->cursor;
    const struct box rest =
        box_centred(layout_tile(layout, cursor), lesser(layout->tile_width, 2), 1);
    struct scene scene;
    struct terrain_map map;

    scene_of_view(&scene, context, view);
    terrain_map_build(&map, context, &scene, sprites);
    draw_tiles(context, &map, layout);
    draw_labels(context, &scene, layout);
    context->canvas->board = layout->board;
    if (view->ending == NULL)
        context_add_target(context, layout->visible, (struct click){.kind = CLICK_TILE});
    context_place_cursor(context, rest.x, rest.y);
    context->canvas->cursor_hidden = sprites;
}
