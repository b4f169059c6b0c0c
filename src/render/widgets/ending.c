#include "render/widgets/widgets.h"

#include <string.h>

#include "present/presenter.h"
#include "render/colour.h"
#include "render/writing.h"

enum {
    TEXT_WIDTH_MOST = 76,
    LAYER_PERCENT = 55, /* how much of the board's colour the dark layer takes away */
    SIGHT_TILES = 3,    /* above and below the player: left clear where there is room */
    SPOTS = 2,          /* the player and the killer */
};

/* From top to bottom. The rows of one section stay together. */
enum section {
    SECTION_BANNER,
    SECTION_TITLE, /* with the prompt */
    SECTION_LINE,
    SECTION_BUTTONS = SECTION_LINE + ENDING_LINES_MAX,
    SECTION_COUNT,
};

/* What fits of the ending. The title, the prompt and the buttons are always shown. */
struct card {
    struct box space;
    struct box clear[SPOTS]; /* no section may share a row with these */
    int32_t width;
    int32_t heights[SECTION_COUNT]; /* 0 for a section that is left out */
    int32_t gap;                    /* a blank row after the title, and before the buttons */
    struct button_rows buttons;
};

/* The tile of whoever struck the last blow, or the player's if that is not known. */
static struct point killer_tile(const struct view *view)
{
    const struct events *events = &view->last_turn->events;
    struct point at = view->standing.player;

    for (const struct event *event = events->list; event < events->list + events->count; event++) {
        if (event->kind == EVENT_PLAYER_HURT)
            at = event->from;
        else if (event->kind == EVENT_ENEMY_MOVE && point_equal(event->from, at))
            at = event->to;
    }
    return view->standing.status == STATUS_DEAD && point_on_grid(at) ? at : view->standing.player;
}

/* The first row from `y` down at which a section keeps off the rows that must stay clear. */
static int32_t clear_row(const struct card *card, int32_t y, int32_t height)
{
    for (uint32_t i = 0; i < SPOTS * SPOTS; i++) {
        const struct box clear = card->clear[i % SPOTS];

        if (height > 0 && clear.height > 0 && y < box_bottom(clear) && y + height > clear.y)
            y = box_bottom(clear);
    }
    return y;
}

/* Sets the sections down from `y`, and returns the row after the last. */
static int32_t stack_sections(const struct card *card, int32_t y, int32_t rows[SECTION_COUNT])
{
    for (uint32_t section = 0; section < SECTION_COUNT; section++) {
        y += section == SECTION_LINE || section == SECTION_BUTTONS ? card->gap : 0;
        rows[section] = clear_row(card, y, card->heights[section]);
        y = rows[section] + card->heights[section];
    }
    return y;
}

static bool fits(const struct card *card)
{
    int32_t rows[SECTION_COUNT];

    return stack_sections(card, card->space.y, rows) <= box_bottom(card->space);
}

static bool grow(struct card *card, enum section section, int32_t height)
{
    const int32_t before = card->heights[section];

    card->heights[section] = height;
    if (fits(card))
        return true;
    card->heights[section] = before;
    return false;
}

static void outline_buttons(const struct draw_context *context, struct card *card, uint32_t count)
{
    struct button_rows taller = card->buttons;

    taller.outlined = count < taller.count ? count : taller.count;
    if (grow(card, SECTION_BUTTONS, buttons_height(context, taller, card->width)))
        card->buttons = taller;
}

static bool add_line(const struct draw_context *context, struct card *card,
                     const struct ending *ending, uint32_t line)
{
    return line < ending->line_count &&
           grow(card, SECTION_LINE + line,
                writing_height(context, ending->lines[line], card->width));
}

/* The banner goes above the player, so it may have to be smaller than the space allows. */
static void add_banner(const struct draw_context *context, struct card *card, const char *title)
{
    struct box room = card->space;

    while (room.height > 0) {
        const int32_t height = banner_height(context, title, room);

        if (grow(card, SECTION_BANNER, height))
            return;
        room.height = height - 1;
    }
}

/* Spare rows go to showing more of the position. */
static void widen_sight(struct card *card, struct box player)
{
    for (int32_t row = 0; row < 2 * (SIGHT_TILES - 1) * player.height; row++) {
        const struct box before = card->clear[0];

        card->clear[0].y -= row % 2;
        card->clear[0].height += before.height > 0;
        if (!fits(card))
            card->clear[0] = before;
    }
}

/* The tiles around the player stay clear too, unless the cause would then not fit. */
static struct card plan_card(const struct draw_context *context, const struct view *view,
                             struct box space, const struct box spots[SPOTS])
{
    const struct ending *ending = view->ending;
    struct card card = {
        .space = space,
        .clear = {box_inset(spots[0], 0, -spots[0].height), spots[1]},
        .width = lesser(space.width, TEXT_WIDTH_MOST),
        .buttons = {view->buttons, view->button_count, 0, true},
    };

    card.heights[SECTION_TITLE] = 1 + writing_height(context, ending->prompt, card.width);
    card.heights[SECTION_LINE] = writing_height(context, ending->lines[0], card.width);
    card.heights[SECTION_BUTTONS] = buttons_height(context, card.buttons, card.width);
    if (!fits(&card))
        card.clear[0] = spots[0];
    if (!fits(&card))
        memset(card.clear, 0, sizeof card.clear);
    add_line(context, &card, ending, 1);
    add_banner(context, &card, ending->title);
    for (uint32_t line = 2; add_line(context, &card, ending, line);)
        line++;
    outline_buttons(context, &card, BUTTONS_MAX);
    if (card.buttons.outlined == 0)
        outline_buttons(context, &card, 1);
    widen_sight(&card, spots[0]);
    card.gap = 1;
    card.gap = fits(&card);
    return card;
}

/* Keeps the sections as close together as it can, and then as near the middle. */
static void place_sections(const struct card *card, int32_t rows[SECTION_COUNT])
{
    const struct box space = card->space;
    int32_t best = space.y, least = INT32_MAX;

    for (int32_t top = space.y; top < box_bottom(space); top++) {
        const int32_t bottom = stack_sections(card, top, rows);
        const int32_t off_centre = abs(top + bottom - space.y - box_bottom(space));
        const int32_t cost = 4 * (bottom - top) + off_centre;

        if (bottom <= box_bottom(space) && cost < least) {
            best = top;
            least = cost;
        }
    }
    stack_sections(card, best, rows);
}

static void draw_layer(struct draw_context *context, struct box space,
                       const struct box spots[SPOTS])
{
    for (int32_t y = space.y; y < box_bottom(space); y++) {
        for (int32_t x = space.x; x < box_right(space); x++) {
            if (!box_holds(spots[0], x, y) && !box_holds(spots[1], x, y))
                paint_dim(context, (struct box){x, y, 1, 1}, LAYER_PERCENT);
        }
    }
}

/* Makes way for writing: the board's colours show through faintly, but not its glyphs. */
static void soften(struct draw_context *context, struct box box)
{
    box = box_overlap(box, context_screen(context));
    paint_dim(context, box, LAYER_PERCENT);
    for (int32_t y = box.y; y < box_bottom(box); y++) {
        struct cell *row = canvas_row(context->canvas, y);

        for (int32_t x = box.x; x < box_right(box); x++)
            row[x] = (struct cell){row[x].foreground, row[x].background, ' ', 0};
    }
}

static void write_over(struct draw_context *context, struct box box, struct pen pen,
                       const char *text)
{
    box.height = writing_height(context, text, box.width);
    box = box_centred(box, lesser(writing_width(context, text), box.width), box.height);
    soften(context, box_inset(box, -1, 0));
    for (int32_t line = 0; line < box.height && box.y + line < context->canvas->height; line++) {
        struct cell behind[TEXT_WIDTH_MOST];
        struct cell *row = canvas_row(context->canvas, box.y + line) + box.x;

        memcpy(behind, row, (size_t)box.width * sizeof *row);
        write_wrapped(context, box_row(box, line), -line, ALIGN_CENTRE, pen, text);
        for (int32_t x = 0; x < box.width; x++)
            row[x].background = behind[x].background;
    }
}

static void draw_card(struct draw_context *context, const struct card *card,
                      const struct ending *ending)
{
    const struct pen pale = pen_of(context, INK_MESSAGE, INK_BACKDROP);
    const struct box space = card->space;
    struct box box = box_centred(space, card->width, 1);
    int32_t rows[SECTION_COUNT];

    place_sections(card, rows);

    const struct box banner = {space.x, rows[SECTION_BANNER], space.width,
                               card->heights[SECTION_BANNER]};

    soften(context, banner);
    draw_banner(context, ending->title, banner, ending->won ? INK_WHITE : INK_MESSAGE);
    box.y = rows[SECTION_TITLE];
    write_over(context, box, pen_bold(context, pale), ending->title);
    box.y++;
    write_over(context, box, pale, ending->prompt);
    context_place_cursor(
        context, box.x + (box.width - writing_width(context, ending->prompt)) / 2 - 1, box.y);
    for (uint32_t i = 0; i < ENDING_LINES_MAX && card->heights[SECTION_LINE + i] > 0; i++) {
        const enum ink first = ending->won ? INK_GOOD : INK_BAD;

        box.y = rows[SECTION_LINE + i];
        write_over(context, box, pen_of(context, i == 0 ? first : INK_TEXT, INK_BACKDROP),
                   ending->lines[i]);
    }
    box.y = rows[SECTION_BUTTONS];
    box.height = box_bottom(space) - box.y;
    draw_buttons(context, card->buttons, box);
}

/* The cells of whoever stands on a tile, who may cover four. */
static struct box figure_at(const struct view *view, const struct screen_layout *layout,
                            struct point at)
{
    struct scene scene;

    scene_of_game(&scene, view->game);

    const int32_t corner = scene_tile_at(&scene, at)->part - PART_TOP_LEFT;

    if (corner < 0)
        return layout_span(layout, at, 1);
    return layout_span(layout, point_at(at.x - corner % 2, at.y - corner / 2), 2);
}

void draw_ending(struct draw_context *context, const struct view *view,
                 const struct screen_layout *layout, struct box space)
{
    const struct box spots[SPOTS] = {layout_span(layout, view->standing.player, 1),
                                     figure_at(view, layout, killer_tile(view))};
    const struct card card = plan_card(context, view, space, spots);

    draw_layer(context, space, spots);
    draw_card(context, &card, view->ending);
}
