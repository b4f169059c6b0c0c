#include "curses/quill.h"

#include "curses/abilities.h"
#include "engine/array.h"
#include "term/modes.h"
#include "util/key.h"

#include <curses.h>
#include <term.h>

#define NO_COLOUR UINT32_MAX

enum {
    FOREGROUND = 30,
    BACKGROUND = 40,
    EXTENDED = 8, /* added to either, for a colour by index or by parts */
    BRIGHT = 60,
};

static const struct {
    enum attribute attribute;
    uint32_t on, off;
} renditions[] = {
    {ATTRIBUTE_BOLD, 1, 22},
    {ATTRIBUTE_UNDERLINE, 4, 24},
    {ATTRIBUTE_REVERSE, 7, 27},
};

void quill_send(struct quill *quill)
{
    modes_write(quill->bytes, quill->length);
    quill->length = 0;
}

static void add_byte(struct quill *quill, char byte)
{
    if (quill->length == sizeof quill->bytes)
        quill_send(quill);
    quill->bytes[quill->length++] = byte;
    quill->total++;
}

/* tputs passes no context to its callback. */
static struct quill *quill_in_hand;

static int add_for_tputs(int byte)
{
    add_byte(quill_in_hand, (char)byte);
    return byte;
}

void quill_add(struct quill *quill, const char *string)
{
    quill_in_hand = quill;
    if (string != NULL)
        tputs(string, 1, add_for_tputs);
}

void quill_begin(struct quill *quill, enum tier tier)
{
    quill->tier = tier;
    quill->x = QUILL_NOWHERE;
    quill->ink = (struct cell){.foreground = NO_COLOUR, .background = NO_COLOUR};
    quill->place = abilities_string("cup");
    quill->forward = abilities_string("cuf");
    quill->erase_run = abilities_string("ech");
    quill->erase_line = abilities_string("el");
    quill->plain = abilities_string("sgr0");
    quill->bold = abilities_string("bold");
    quill->reverse = abilities_string("rev");
    quill->underline = abilities_string("smul");
    quill->erases_in_colour = abilities_flag("bce");
    quill_add(quill, quill->plain);
}

void quill_move(struct quill *quill, int32_t x, int32_t y)
{
    const bool same_row = quill->x != QUILL_NOWHERE && y == quill->y;
    if (same_row && x == quill->x)
        return;
    if (same_row && x > quill->x && quill->forward != NULL)
        quill_add(quill, tiparm(quill->forward, x - quill->x));
    else
        quill_add(quill, tiparm(quill->place, y, x));
    quill->x = x;
    quill->y = y;
}

/* Parameters are below 1000. Each follows the sequence's opening or a semicolon. */
static void add_parameter(struct quill *quill, char *before, uint32_t number)
{
    add_byte(quill, *before);
    *before = ';';
    if (number >= 100)
        add_byte(quill, (char)('0' + number / 100));
    if (number >= 10)
        add_byte(quill, (char)('0' + number / 10 % 10));
    add_byte(quill, (char)('0' + number % 10));
}

static void add_colour(struct quill *quill, char *before, uint32_t layer, uint32_t colour)
{
    if (quill->tier < TIER_256) {
        add_parameter(quill, before, layer + (colour < 8 ? colour : BRIGHT + colour - 8));
        return;
    }
    add_parameter(quill, before, layer + EXTENDED);
    add_parameter(quill, before, quill->tier == TIER_256 ? 5 : 2);
    if (quill->tier == TIER_DIRECT) {
        add_parameter(quill, before, colour >> 16);
        add_parameter(quill, before, colour >> 8 & 0xFF);
    }
    add_parameter(quill, before, colour & 0xFF);
}

static bool shows_foreground(const struct cell *cell)
{
    return cell->glyph != ' ' || (cell->attributes & ~ATTRIBUTE_BOLD) != 0;
}

/* Terminfo has no 24-bit colour without ncurses-term, nor a way to set several things at once. */
static void dip_in_colour(struct quill *quill, const struct cell *cell)
{
    char before = '[';
    add_byte(quill, '\033');
    for (size_t at = 0; at < COUNT_OF(renditions); at++) {
        const bool wanted = (cell->attributes & renditions[at].attribute) != 0;
        if (wanted != ((quill->ink.attributes & renditions[at].attribute) != 0))
            add_parameter(quill, &before, wanted ? renditions[at].on : renditions[at].off);
    }
    if (shows_foreground(cell) && cell->foreground != quill->ink.foreground) {
        add_colour(quill, &before, FOREGROUND, cell->foreground);
        quill->ink.foreground = cell->foreground;
    }
    if (cell->background != quill->ink.background)
        add_colour(quill, &before, BACKGROUND, cell->background);
    quill->ink.background = cell->background;
    add_byte(quill, 'm');
}

static void dip_without_colour(struct quill *quill, const struct cell *cell)
{
    if ((quill->ink.attributes & ~cell->attributes) != 0) {
        quill_add(quill, quill->plain);
        quill->ink.attributes = 0;
    }
    const uint32_t missing = cell->attributes & ~(uint32_t)quill->ink.attributes;
    quill_add(quill, (missing & ATTRIBUTE_BOLD) != 0 ? quill->bold : NULL);
    quill_add(quill, (missing & ATTRIBUTE_REVERSE) != 0 ? quill->reverse : NULL);
    quill_add(quill, (missing & ATTRIBUTE_UNDERLINE) != 0 ? quill->underline : NULL);
}

bool quill_is_dipped_for(const struct quill *quill, const struct cell *cell)
{
    return cell->attributes == quill->ink.attributes &&
           (quill->tier == TIER_NONE ||
            (cell->background == quill->ink.background &&
             (cell->foreground == quill->ink.foreground || !shows_foreground(cell))));
}

void quill_dip(struct quill *quill, const struct cell *cell)
{
    if (quill_is_dipped_for(quill, cell))
        return;
    if (quill->tier == TIER_NONE)
        dip_without_colour(quill, cell);
    else
        dip_in_colour(quill, cell);
    quill->ink.attributes = cell->attributes;
}

void quill_write(struct quill *quill, const struct cell *cell)
{
    char bytes[KEYCODE_BYTES_MAX];
    const size_t length = keycode_encode(cell->glyph, bytes);
    quill_dip(quill, cell);
    for (size_t at = 0; at < length; at++)
        add_byte(quill, bytes[at]);
    quill->x++;
}

bool quill_can_erase_to(const struct quill *quill, const struct cell *cell)
{
    return cell->glyph == ' ' && cell->attributes == 0 &&
           (quill->tier == TIER_NONE || quill->erases_in_colour);
}
