/* The crypt's layout: the whole floor, with par and the turn, and a legend where there is room. */
#include <inttypes.h>

#include "engine/crypt/terrain.h"
#include "engine/crypt/wraith.h"
#include "present/crypt/rows.h"
#include "render/layout.h"
#include "render/widgets/widgets.h"
#include "render/writing.h"

enum {
    FIGURES_WIDTH = 19, /* "Par 10 · Turn 100" and a gap */
    LEGEND_WIDTH_LEAST = 13,
};

static void write_figure(struct draw_context *context, struct box *rest, const char *name,
                         uint32_t figure, enum ink ink)
{
    struct text number = TEXT_OF_SIZE(16);

    text_add(&number, "%" PRIu32, figure);
    write_on(context, rest, pen_of(context, INK_QUIET, INK_BACKDROP), name);
    write_on(context, rest, pen_of(context, ink, INK_BACKDROP), number.bytes);
}

static void draw_help_key(struct draw_context *context, const struct view *view, struct box row,
                          enum alignment alignment)
{
    struct text help = TEXT_OF_SIZE(48);

    if (view->help_key == NULL)
        return;
    text_add(&help, "%s help", view->help_key);
    context_add_command(
        context,
        write_line(context, row, alignment, pen_of(context, INK_QUIET, INK_BACKDROP), help.bytes),
        COMMAND_HELP);
}

/* The figures are left out if a message would cover any part of them. */
static void draw_figures(struct draw_context *context, const struct view *view,
                         const struct screen_layout *layout, struct box message)
{
    const struct standing *standing = &view->standing;
    const enum ink pace = standing->stage_turn <= standing->deal.par ? INK_TEXT : INK_QUIET;
    const bool beside = layout->left.width > 0;
    const int32_t indent = layout->left.width < LEGEND_WIDTH_LEAST;
    const struct box left = box_inset(layout->left, indent, 0);
    struct box rest = beside ? box_row(left, 0) : box_row(layout->hud, HUD_ROWS);

    if (!beside && message.width > 0 && message.y == rest.y &&
        message.x < layout->hud.x + FIGURES_WIDTH)
        return;
    write_figure(context, &rest, "Par ", standing->deal.par, INK_TEXT);
    if (beside)
        rest = box_row(left, 1);
    write_figure(context, &rest, beside ? "Turn " : " · Turn ", standing->stage_turn, pace);
    draw_help_key(context, view, beside ? box_row(box_inset(layout->right, indent, 0), 0) : rest,
                  beside && indent == 0 ? ALIGN_LEFT : ALIGN_RIGHT);
}

/* `remark` may be NULL. */
static void note_thing(struct note_area *notes, struct scene_tile tile, const char *name,
                       const char *remark)
{
    struct note_area beside = notes_beside(notes, &tile);
    const int32_t rows = notes_picture_rows(notes);

    beside.rest = box_below(beside.rest, rows > 2 && remark == NULL);
    note(&beside, INK_TEXT, "%s", name);
    if (remark != NULL)
        note(&beside, INK_QUIET, "%s", remark);
    notes_resume(notes, &beside);
}

/* The common wraith's two faces tell whether it will step into a strike. */
static void note_wraiths(struct note_area *notes, const struct crypt *crypt)
{
    for (uint32_t kind = crypt->rules->wraith_kinds; kind-- > 0;) {
        const struct wraith_row *row = wraith_row(crypt->rules->wraiths[kind].class->subject);
        struct scene_tile tile = {.actor = &row->chasing};

        if (!crypt_has_kind(crypt, (uint8_t)kind))
            continue;
        note_thing(notes, tile, row->name, kind == WRAITH_COMMON ? "steps in" : NULL);
        tile.states = STATE_MENACING;
        if (kind == WRAITH_COMMON)
            note_thing(notes, tile, row->name, "beware");
    }
}

/* Terrain may have a look while it is open, one while it is closed, or both. */
static void note_feature(struct note_area *notes, const char *key)
{
    const struct feature_row *row = feature_row(key);

    if (row->look != NULL)
        note_thing(notes, (struct scene_tile){.item = row->look},
                   row->open_name != NULL ? row->open_name : key, NULL);
    if (row->closed_look != NULL)
        note_thing(notes, (struct scene_tile){.item = row->closed_look}, row->closed_name, NULL);
}

/* What is on this floor, the least familiar first, since the end may be cut off. */
static void note_legend(struct note_area *notes, const struct crypt *crypt)
{
    note_wraiths(notes, crypt);
    if (crypt->terrain != NULL)
        note_feature(notes, crypt->terrain->key);
    note_feature(notes, "gate");
    for (enum crypt_item_kind kind = CRYPT_ITEM_NONE + 1; kind < CRYPT_ITEM_KIND_COUNT; kind++) {
        if (crypt_has_item(crypt, kind))
            note_feature(notes, crypt_item_key(kind));
    }
}

static void draw_margins(struct draw_context *context, const struct view *view,
                         const struct screen_layout *layout, struct box message)
{
    const bool both = layout->left.width > 0;
    struct note_area left = {.context = context, .rest = box_below(layout->left, 2)};
    struct note_area right = {.context = context,
                              .rest = box_below(layout->right, both ? 2 : 0),
                              .sprite_size = layout_has_sprites(layout) ? layout->tile.width : 0};
    const struct band_row *const band = band_row(&view->game->crypt);

    if (view->challenge == NULL)
        draw_figures(context, view, layout, message);
    if (band != NULL && both && view->challenge == NULL) {
        const int32_t indent = layout->left.width < LEGEND_WIDTH_LEAST;

        write_line(context, box_row(box_inset(left.rest, indent, 0), 0), ALIGN_LEFT,
                   pen_of(context, INK_QUIET, INK_BACKDROP), band->name);
        left.rest = box_below(left.rest, 1);
    }
    if (layout->right.width < LEGEND_WIDTH_LEAST)
        return;
    note_legend(&right, &view->game->crypt);
    note_floors(both ? &left : &right, view);
    note_recent_messages(both ? &left : &right, view);
}

static struct box whole_floor(const struct game *game)
{
    (void)game;
    return (struct box){0, 0, GRID_WIDTH, GRID_HEIGHT};
}

const struct mode_layout crypt_layout = {
    .smallest_sprite = SPRITE_TINY,
    .margin = 15,
    .room = whole_floor,
    .largest_room = whole_floor,
    .draw_margins = draw_margins,
};

static struct box walled_part(const struct game *game)
{
    const struct tile_set *open = &game->crypt.open;
    struct point least = game->crypt.player;
    struct point most = least;

    for (uint32_t i = 0; i < tile_set_count(open); i++) {
        const struct point at = tile_set_member(open, i);

        least = point_at(lesser(least.x, at.x), lesser(least.y, at.y));
        most = point_at(greater(most.x, at.x), greater(most.y, at.y));
    }
    return (struct box){least.x - 1, least.y - 1, most.x - least.x + 3, most.y - least.y + 3};
}

const struct mode_layout crypt_lesson_layout = {
    .smallest_sprite = SPRITE_SMALL,
    .margin = MARGIN_NEVER,
    .has_doors = true,
    .room = walled_part,
    .largest_room = lesson_stage,
};
