#include "curses/draw/board.h"

#include "curses/draw/large_tile.h"
#include "curses/draw/writing.h"

/* ASCII has no half blocks, so there a large tile is a block with its face in the middle. */
static void draw_enlarged_face(struct easel *easel, struct face face, struct face bare,
                               struct box box)
{
    const struct box middle = box_centred(box, 2, 1);
    struct cell fill = face.left;

    if (bare.right.glyph == ' ' || face.left.glyph != bare.left.glyph)
        fill.glyph = ' ';
    fill.attributes &= ATTRIBUTE_REVERSE;
    paint_fill(easel, box, fill);
    paint_cell(easel, middle.x, middle.y, face.left);
    paint_cell(easel, middle.x + 1, middle.y, face.right);
}

static void draw_text_tile(struct easel *easel, const struct terrain_map *map, struct point at,
                           struct box box)
{
    const struct spot *spot = &map->scene->spots[at.y][at.x];
    const struct face bare = terrain_face(easel, map, at);

    if (box.width == 1) {
        paint_cell(easel, box.x, box.y, narrow_face_of_spot(easel, spot, bare));
        return;
    }

    const struct face face = spot_is_bare(spot) ? bare : face_of_spot(easel, spot, bare);

    if (box.width == 2) {
        paint_cell(easel, box.x, box.y, face.left);
        paint_cell(easel, box.x + 1, box.y, face.right);
    } else {
        draw_enlarged_face(easel, face, bare, box);
    }
}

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

/* Whether text there would hide someone or something. */
static bool covers_a_thing(const struct scene *scene, const struct screen_layout *layout,
                           struct box place)
{
    for (int32_t x = place.x; x < box_right(place); x++) {
        const struct point at = point_at((x - layout->board.x) / layout->tile_width,
                                         (place.y - layout->board.y) / layout->tile_height);

        if (point_on_grid(at) && !spot_is_bare(&scene->spots[at.y][at.x]))
            return true;
    }
    return false;
}

/* A label gives way where it has no room: the margin and the caption say the same. */
static void draw_labels(struct easel *easel, const struct scene *scene,
                        const struct screen_layout *layout)
{
    const struct box allowed = box_inset(layout->visible, 0, -1);
    struct box previous = {0};

    for (const struct label *label = scene->labels; label < scene->labels + scene->label_count;
         label++) {
        const struct box place = label_place(layout, label, writing_width(easel, label->text));
        const struct box inside = box_overlap(place, allowed);
        const struct box clash = box_overlap(place, previous);

        if (inside.width * inside.height < place.width || clash.width * clash.height > 0 ||
            covers_a_thing(scene, layout, place))
            continue;
        previous = write_line(easel, place, ALIGN_LEFT, pen_of(easel, label->ink, INK_WINDOW),
                              label->text);
    }
}

void draw_board(struct easel *easel, const struct view *view, const struct screen_layout *layout)
{
    const bool sprites = layout->tile_height > 1 && !easel->ascii;
    const struct point cursor =
        view->preview != NULL ? game_standing(&view->preview->after).player : view->cursor;
    const struct box rest =
        box_centred(layout_tile(layout, cursor), lesser(layout->tile_width, 2), 1);
    struct scene scene;
    struct terrain_map map;

    scene_set(&scene, easel, view);
    terrain_survey(&map, &scene, sprites);
    for (struct point at = {0, 0}; at.y < GRID_HEIGHT; at.y++) {
        for (at.x = 0; at.x < GRID_WIDTH; at.x++) {
            const struct box box = layout_tile(layout, at);

            if (!box_holds(layout->visible, box.x, box.y))
                continue;
            if (sprites)
                draw_large_tile(easel, &map, at, box);
            else
                draw_text_tile(easel, &map, at, box);
        }
    }
    draw_labels(easel, &scene, layout);
    easel->canvas->board = layout->board;
    easel_add_target(easel, layout->visible, (struct click){.kind = CLICK_TILE});
    easel_place_cursor(easel, rest.x, rest.y);
}
