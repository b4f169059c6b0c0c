#include "curses/painter.h"

#include "curses/abilities.h"
#include "curses/tailor.h"

#include <stddef.h>
#include <stdlib.h>
#include <string.h>

enum {
    /* Beyond this many colour pairs, all are dropped, so that memory stays flat. */
    PAIRS_KEPT = 4096,
    /* What ncurses sends is hidden from us. A low guess would let a slow line fall behind. */
    FRAME_BYTES = 19,
    JUMP_BYTES = 8,
    ATTRIBUTE_BYTES = 15,
    WIDE_GLYPH_BYTES = 3,
};

static const size_t colour_bytes[TIER_COUNT] = {
    [TIER_8] = 5, [TIER_16] = 5, [TIER_256] = 11, [TIER_DIRECT] = 17};

/* The colours of the cell that was put last, and their pair. */
struct pen {
    uint32_t foreground, background;
    int pair;
};

static const struct pen no_pen = {.foreground = UINT32_MAX, .background = UINT32_MAX};

void painter_end(struct painter *painter)
{
    if (painter->screen != NULL) {
        endwin();
        delscreen(painter->screen);
    }
    free(painter->shown);
    painter->screen = NULL;
    painter->shown = NULL;
    painter->pairs_made = 0;
}

static bool start(struct painter *painter, const struct canvas *canvas, enum tier tier)
{
    painter_end(painter);
    painter->tier = tier;
    painter->erases_in_colour = tier == TIER_NONE || abilities_flag("bce");
    painter->screen = tailor_screen(painter->terminal, tier, canvas->width, canvas->height);
    if (painter->screen == NULL)
        return false;
    typeahead(-1);
    idcok(stdscr, false);

    /* Until it has been ended once, ncurses writes at every move of the cursor. */
    endwin();
    return tier == TIER_NONE || (start_color() == OK && use_default_colors() == OK);
}

static bool fit(struct painter *painter, const struct canvas *canvas)
{
    const size_t cells = (size_t)canvas->width * (size_t)canvas->height;
    free(painter->shown);
    painter->shown = malloc(cells * sizeof *painter->shown);
    painter->width = canvas->width;
    painter->height = canvas->height;
    painter->stale = true;
    return painter->shown != NULL && resize_term(canvas->height, canvas->width) == OK;
}

static bool is_blank(const struct cell *cell)
{
    return cell->glyph == ' ' && cell->attributes == 0;
}

/* A blank shows no foreground, so it keeps the one that the terminal already has. */
static void dip(struct painter *painter, struct pen *pen, const struct cell *cell)
{
    const uint32_t foreground =
        is_blank(cell) && pen->pair > 0 ? pen->foreground : cell->foreground;
    const size_t changes =
        (size_t)(pen->foreground != foreground) + (pen->background != cell->background);
    if (changes == 0 || painter->tier == TIER_NONE)
        return;
    *pen = (struct pen){foreground, cell->background,
                        find_pair((int)foreground, (int)cell->background)};
    if (pen->pair <= 0) {
        pen->pair = alloc_pair((int)foreground, (int)cell->background);
        painter->pairs_made++;
    }
    painter->cost += changes * colour_bytes[painter->tier];
}

static cchar_t in_curses_form(const struct cell *cell, const struct pen *pen)
{
    const attr_t attributes = ((cell->attributes & ATTRIBUTE_BOLD) != 0 ? A_BOLD : 0) |
                              ((cell->attributes & ATTRIBUTE_REVERSE) != 0 ? A_REVERSE : 0) |
                              ((cell->attributes & ATTRIBUTE_UNDERLINE) != 0 ? A_UNDERLINE : 0);
    cchar_t form;
    setcchar(&form, (const wchar_t[]){cell->glyph, L'\0'}, attributes, (short)pen->pair, NULL);
    return form;
}

static bool look_alike(const struct cell *one, const struct cell *other)
{
    return one->glyph == other->glyph && one->background == other->background &&
           one->attributes == other->attributes &&
           (one->foreground == other->foreground || is_blank(one));
}

/* Hands over the run of changed cells that starts at x, and gives its length. */
static int32_t put_run(struct painter *painter, struct pen *pen, const struct cell *row, int32_t x,
                       int32_t y)
{
    const struct cell *shown = painter->shown + (ptrdiff_t)y * painter->width;
    cchar_t run[CANVAS_WIDTH_MAX];
    int32_t length = 0;
    for (int32_t at = x; at < painter->width && !look_alike(&row[at], &shown[at]); at++, length++) {
        const bool repeats = length > 0 && look_alike(&row[at], &row[at - 1]);
        if (!repeats) {
            dip(painter, pen, &row[at]);
            painter->cost += row[at].attributes != 0 ? ATTRIBUTE_BYTES : 0;
        }
        run[length] = repeats ? run[length - 1] : in_curses_form(&row[at], pen);
        if (!repeats || !is_blank(&row[at]) || !painter->erases_in_colour)
            painter->cost += row[at].glyph < 0x80 ? 1 : WIDE_GLYPH_BYTES;
    }
    mvadd_wchnstr(y, x, run, length);
    painter->cost += JUMP_BYTES;
    return length;
}

static void put_row(struct painter *painter, struct pen *pen, const struct cell *row, int32_t y)
{
    struct cell *shown = painter->shown + (ptrdiff_t)y * painter->width;
    const size_t bytes = (size_t)painter->width * sizeof *row;
    if (memcmp(row, shown, bytes) == 0)
        return;
    for (int32_t x = 0; x < painter->width; x++)
        if (!look_alike(&row[x], &shown[x]))
            x += put_run(painter, pen, row, x, y);
    memcpy(shown, row, bytes);
}

/* The screen is cleared to the corner's colours, which are those of most cells. */
static void start_afresh(struct painter *painter, const struct canvas *canvas)
{
    if (painter->pairs_made > PAIRS_KEPT) {
        reset_color_pairs();
        painter->pairs_made = 0;
    }
    struct pen pen = no_pen;
    dip(painter, &pen, canvas->cells);
    const cchar_t blank = in_curses_form(&(struct cell){.glyph = ' '}, &pen);
    bkgrndset(&blank);
    clearok(curscr, true);
    tailor_forget_pen();
    memset(painter->shown, 0,
           (size_t)painter->width * (size_t)painter->height * sizeof *painter->shown);
    painter->stale = false;
}

bool painter_show(struct painter *painter, const struct canvas *canvas, enum tier tier)
{
    const bool starts = painter->screen == NULL || tier != painter->tier;
    const bool resizes = canvas->width != painter->width || canvas->height != painter->height;
    if ((starts && !start(painter, canvas, tier)) || ((starts || resizes) && !fit(painter, canvas)))
        return false;
    painter->cost = 0;
    if (painter->stale || painter->pairs_made > PAIRS_KEPT)
        start_afresh(painter, canvas);

    struct pen pen = no_pen;
    for (int32_t y = 0; y < canvas->height; y++)
        put_row(painter, &pen, canvas_row(canvas, y), y);
    painter->cost += painter->cost > 0 ? FRAME_BYTES : 0;
    curs_set(canvas->cursor_hidden ? 0 : 1);
    move(canvas->cursor_y, canvas->cursor_x);
    refresh();
    return true;
}
