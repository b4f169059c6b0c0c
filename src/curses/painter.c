#include "curses/painter.h"

#include "curses/abilities.h"

#include <curses.h>
#include <stdlib.h>
#include <string.h>
#include <term.h>

/* Terminals that know these show a cleared and repainted screen all at once. */
#define HOLD_DISPLAY "\033[?2026h"
#define RELEASE_DISPLAY "\033[?2026l"

/* Terminfo's cnorm would also change the blink and shape that the player chose. */
#define HIDE_CURSOR "\033[?25l"
#define SHOW_CURSOR "\033[?25h"

enum {
    /* Up to so many cells, writing them costs fewer bytes than jumping or erasing. */
    SHORT_GAP = 3,
    SHORT_TAIL = 3,
    SHORT_RUN = 10,
};

void painter_end(struct painter *painter)
{
    free(painter->shown);
    painter->shown = NULL;
}

static void add_ansi_if(struct painter *painter, bool wanted, const char *sequence)
{
    if (wanted && abilities_are_ansi())
        quill_add(&painter->quill, sequence);
}

static bool look_alike(const struct cell *one, const struct cell *other)
{
    return one->glyph == other->glyph && one->background == other->background &&
           one->attributes == other->attributes &&
           (one->foreground == other->foreground || (one->glyph == ' ' && one->attributes == 0));
}

static bool start_afresh(struct painter *painter, const struct canvas *canvas, enum tier tier)
{
    const size_t count = (size_t)canvas->width * (size_t)canvas->height;
    free(painter->shown);
    painter->shown = calloc(count, sizeof *painter->shown);
    if (painter->shown == NULL)
        return false;
    painter->width = canvas->width;
    painter->height = canvas->height;
    painter->stale = false;
    painter->last_cell_scrolls = abilities_flag("am") && !abilities_flag("xenl");

    struct quill *quill = &painter->quill;
    const struct cell blank = {.background = canvas->cells[0].background, .glyph = ' '};
    quill_begin(quill, tier);
    add_ansi_if(painter, true, HOLD_DISPLAY);
    quill_dip(quill, &blank);
    quill_add(quill, abilities_string("clear"));
    for (size_t at = 0; at < count && quill_can_erase_to(quill, &blank); at++)
        painter->shown[at] = blank;
    return true;
}

static void reach(struct quill *quill, const struct cell *row, int32_t x, int32_t y)
{
    if (quill->x != QUILL_NOWHERE && quill->y == y && x - quill->x <= SHORT_GAP)
        while (quill->x < x && row[quill->x].glyph < 0x80 &&
               quill_is_dipped_for(quill, &row[quill->x]))
            quill_write(quill, &row[quill->x]);
    quill_move(quill, x, y);
}

/* Gives the number of cells erased from x on, which is 0 where writing them is better. */
static int32_t erase_blanks(struct painter *painter, const struct cell *row,
                            const struct cell *shown, int32_t x)
{
    struct quill *quill = &painter->quill;
    if (!quill_can_erase_to(quill, &row[x]))
        return 0;
    int32_t end = x;
    int32_t changed = 0;
    for (; end < painter->width && look_alike(&row[end], &row[x]); end++)
        if (!look_alike(&row[end], &shown[end]))
            changed = end + 1 - x;

    const bool to_edge = end == painter->width && quill->erase_line != NULL && changed > SHORT_TAIL;
    if (!to_edge && (quill->erase_run == NULL || changed <= SHORT_RUN))
        return 0;
    quill_dip(quill, &row[x]);
    quill_add(quill, to_edge ? quill->erase_line : tiparm(quill->erase_run, changed));
    return changed;
}

static void paint_row(struct painter *painter, const struct cell *row, struct cell *shown,
                      int32_t y)
{
    struct quill *quill = &painter->quill;
    const int32_t width = painter->width - (y == painter->height - 1 && painter->last_cell_scrolls);
    for (int32_t x = 0; x < width; x++) {
        if (look_alike(&row[x], &shown[x]))
            continue;
        reach(quill, row, x, y);
        const int32_t erased = erase_blanks(painter, row, shown, x);
        if (erased > 0)
            x += erased - 1;
        else
            quill_write(quill, &row[x]);
    }
    if (quill->x == painter->width)
        quill->x = QUILL_NOWHERE;
    memcpy(shown, row, (size_t)painter->width * sizeof *row);
}

bool painter_paint(struct painter *painter, const struct canvas *canvas, enum tier tier)
{
    const bool continues = painter->shown != NULL && !painter->stale &&
                           tier == painter->quill.tier && canvas->width == painter->width &&
                           canvas->height == painter->height;
    if (!continues && !start_afresh(painter, canvas, tier))
        return false;
    const bool cursor_changes = !continues || canvas->cursor_hidden != painter->cursor_hidden;
    painter->cursor_hidden = canvas->cursor_hidden;
    add_ansi_if(painter, cursor_changes && canvas->cursor_hidden, HIDE_CURSOR);
    for (int32_t y = 0; y < canvas->height; y++) {
        const struct cell *row = canvas_row(canvas, y);
        struct cell *shown = painter->shown + (ptrdiff_t)y * painter->width;
        if (memcmp(row, shown, (size_t)canvas->width * sizeof *row) != 0)
            paint_row(painter, row, shown, y);
    }
    quill_move(&painter->quill, canvas->cursor_x, canvas->cursor_y);
    add_ansi_if(painter, cursor_changes && !canvas->cursor_hidden, SHOW_CURSOR);
    add_ansi_if(painter, !continues, RELEASE_DISPLAY);
    return true;
}
