#include "frontend/curses/writer.h"

#include "frontend/curses/capabilities.h"
#include "util/key.h"

#include <curses.h>
#include <errno.h>
#include <poll.h>
#include <stdlib.h>
#include <string.h>
#include <term.h>
#include <unistd.h>

enum {
    /* Up to these counts, single characters take fewer bytes than one sequence. */
    BACKSPACES_MOST = 5,
    SPACES_MOST = 8,
    SPACES_TO_EDGE_MOST = 3,

    SEQUENCE_BYTES_MOST = 40, /* two 24-bit colours */
};

static const uint32_t unknown_colour = UINT32_MAX;
static const char hold_screen[] = "\033[?2026h";
static const char release_screen[] = "\033[?2026l";

enum layer {
    FOREGROUND = 30,
    BACKGROUND = 40,
};

/* Errors are ignored here: a terminal that has gone away is noticed when its input is read. */
static void flush(struct writer *writer)
{
    for (size_t done = 0; done < writer->length;) {
        const ssize_t written = write(writer->file, writer->bytes + done, writer->length - done);
        if (written > 0)
            done += (size_t)written;
        else if (written < 0 && errno == EAGAIN)
            poll(&(struct pollfd){.fd = writer->file, .events = POLLOUT}, 1, -1);
        else if (written == 0 || errno != EINTR)
            break;
    }
    writer->sent += writer->length;
    writer->length = 0;
}

/* Gives the place for the next sequence. Writing through it spares a check for each byte. */
static char *open_sequence(struct writer *writer)
{
    if (writer->length > WRITER_BYTES - SEQUENCE_BYTES_MOST)
        flush(writer);
    return writer->bytes + writer->length;
}

static void close_sequence(struct writer *writer, const char *end)
{
    writer->length = (size_t)(end - writer->bytes);
}

static void add_byte(struct writer *writer, char byte)
{
    *open_sequence(writer) = byte;
    writer->length++;
}

static void add_code(struct writer *writer, const char *code)
{
    while (code != NULL && *(code = capabilities_past_delays(code)) != '\0')
        add_byte(writer, *code++);
}

void writer_start_frame(struct writer *writer, char bytes[WRITER_BYTES])
{
    writer->bytes = bytes;
    writer->sent = 0;
    writer->length = 0;
    add_code(writer, writer->synchronises ? hold_screen : NULL);
}

void writer_end_frame(struct writer *writer)
{
    if (!writer->synchronises || writer->sent + writer->length > strlen(hold_screen)) {
        add_code(writer, writer->synchronises ? release_screen : NULL);
        flush(writer);
    }
    writer->bytes = NULL;
}

static char *open_control(struct writer *writer)
{
    char *at = open_sequence(writer);
    *at++ = '\033';
    *at++ = '[';
    return at;
}

/* Writes a number up to 999. A frame has hundreds, and snprintf would take most of its time. */
static char *put_parameter(char *at, uint32_t number, char ending)
{
    *at = (char)('0' + number / 100);
    at += number >= 100;
    *at = (char)('0' + number / 10 % 10);
    at += number >= 10;
    *at++ = (char)('0' + number % 10);
    *at++ = ending;
    return at;
}

static char *put_colour(char *at, enum tier tier, enum layer layer, uint32_t colour, char ending)
{
    if (tier < TIER_256)
        return put_parameter(at, layer + (colour < 8 ? colour : 60 + colour - 8), ending);
    at = put_parameter(at, layer + 8, ';');
    at = put_parameter(at, tier == TIER_DIRECT ? 2 : 5, ';');
    if (tier == TIER_DIRECT) {
        at = put_parameter(at, colour >> 16, ';');
        at = put_parameter(at, colour >> 8 & 0xFF, ';');
    }
    return put_parameter(at, colour & 0xFF, ending);
}

static void add_glyph(struct writer *writer, uint16_t glyph)
{
    if (glyph < 0x80) {
        add_byte(writer, (char)glyph);
        return;
    }
    char *at = open_sequence(writer);
    close_sequence(writer, at + keycode_encode(glyph, at));
}

/* Avoids sgr0 where there are colours, since it resets them and they are long to send again. */
static void drop_attributes(struct writer *writer, uint16_t unwanted)
{
    if (unwanted == 0)
        return;
    if (writer->tier == TIER_NONE) {
        add_code(writer, writer->codes.ansi ? "\033[m" : writer->codes.sgr0);
        writer->pen.attributes = 0;
        return;
    }
    add_code(writer, (unwanted & ATTRIBUTE_BOLD) != 0 ? "\033[22m" : NULL);
    add_code(writer, (unwanted & ATTRIBUTE_UNDERLINE) != 0 ? "\033[24m" : NULL);
    add_code(writer, (unwanted & ATTRIBUTE_REVERSE) != 0 ? "\033[27m" : NULL);
    writer->pen.attributes &= (uint16_t)~unwanted;
}

static void take_attributes(struct writer *writer, uint16_t attributes)
{
    drop_attributes(writer, writer->pen.attributes & (uint16_t)~attributes);
    const uint16_t lacking = attributes & (uint16_t)~writer->pen.attributes;
    add_code(writer, (lacking & ATTRIBUTE_BOLD) != 0 ? writer->codes.bold : NULL);
    add_code(writer, (lacking & ATTRIBUTE_UNDERLINE) != 0 ? writer->codes.smul : NULL);
    add_code(writer, (lacking & ATTRIBUTE_REVERSE) != 0 ? writer->codes.rev : NULL);
    writer->pen.attributes = attributes;
}

static void take_pen(struct writer *writer, const struct cell *cell)
{
    struct cell *pen = &writer->pen;
    if (pen->attributes != cell->attributes)
        take_attributes(writer, cell->attributes);
    if (writer->tier == TIER_NONE)
        return;
    const bool foreground = pen->foreground != cell->foreground && !cell_is_blank(cell);
    const bool background = pen->background != cell->background;
    if (!foreground && !background)
        return;
    char *at = open_control(writer);
    if (foreground) {
        at = put_colour(at, writer->tier, FOREGROUND, cell->foreground, background ? ';' : 'm');
        pen->foreground = cell->foreground;
    }
    if (background) {
        at = put_colour(at, writer->tier, BACKGROUND, cell->background, 'm');
        pen->background = cell->background;
    }
    close_sequence(writer, at);
}

bool writer_has_pen(const struct writer *writer, const struct cell *cell)
{
    const struct cell *pen = &writer->pen;
    const bool has_colours = pen->background == cell->background &&
                             (pen->foreground == cell->foreground || cell_is_blank(cell));
    return pen->attributes == cell->attributes && (has_colours || writer->tier == TIER_NONE);
}

/* tiparm would take a tenth of a move's time, so ANSI terminals get their codes without it. */
static void add_counted(struct writer *writer, int32_t count, char ending)
{
    char *at = open_control(writer);
    *at = ending;
    close_sequence(writer, count == 1 ? at + 1 : put_parameter(at, (uint32_t)count, ending));
}

static void add_jump(struct writer *writer, int32_t x, int32_t y)
{
    if (!writer->codes.ansi) {
        add_code(writer, tiparm(writer->codes.cup, y, x));
    } else if (y == writer->y) {
        add_counted(writer, abs(x - writer->x), x > writer->x ? 'C' : 'D');
    } else {
        char *at = put_parameter(open_control(writer), (uint32_t)y + 1, ';');
        close_sequence(writer, put_parameter(at, (uint32_t)x + 1, 'H'));
    }
}

/* Whether backspaces, after any step up or down, take fewer bytes than a jump. */
static bool can_back_up(const struct writer *writer, int32_t x, int32_t y)
{
    const bool reaches_row = y == writer->y || (writer->y >= 0 && writer->codes.ansi);
    return reaches_row && x <= writer->x && writer->x - x <= BACKSPACES_MOST &&
           writer->codes.cub1 != NULL;
}

static void back_up(struct writer *writer, int32_t x, int32_t y)
{
    if (y != writer->y)
        add_counted(writer, abs(y - writer->y), y > writer->y ? 'B' : 'A');
    for (int32_t at = x; at < writer->x; at++)
        add_code(writer, writer->codes.cub1);
}

void writer_move(struct writer *writer, int32_t x, int32_t y)
{
    if (x == writer->x && y == writer->y)
        return;
    if (!writer->codes.moves_with_attributes)
        take_attributes(writer, 0);
    if (can_back_up(writer, x, y))
        back_up(writer, x, y);
    else
        add_jump(writer, x, y);
    writer->x = x;
    writer->y = y;
}

/* Blanks cells without moving the cursor, if that is shorter than spaces. */
static bool erase_cells(struct writer *writer, int32_t count)
{
    const struct codes *codes = &writer->codes;
    const bool to_edge = writer->x + count == writer->width;
    if (!codes->erases_in_colour)
        return false;
    if (to_edge && count > SPACES_TO_EDGE_MOST && codes->el != NULL)
        add_code(writer, codes->el);
    else if (count > SPACES_MOST && codes->erases_counts)
        add_counted(writer, count, 'X');
    else
        return false;
    return true;
}

/* Where wrapping cannot be stopped, the corner is left as it is. */
static void add_corner(struct writer *writer, uint16_t glyph)
{
    const struct codes *codes = &writer->codes;
    if (codes->rmam == NULL || codes->smam == NULL)
        return;
    add_code(writer, codes->rmam);
    add_glyph(writer, glyph);
    add_code(writer, codes->smam);
}

void writer_put(struct writer *writer, const struct cell *cell, int32_t count)
{
    take_pen(writer, cell);
    if (cell_is_blank(cell) && erase_cells(writer, count))
        return;
    for (const int32_t end = writer->x + count; writer->x < end; writer->x++) {
        if (writer->codes.corner_scrolls && writer->x == writer->width - 1 &&
            writer->y == writer->height - 1)
            add_corner(writer, cell->glyph);
        else
            add_glyph(writer, cell->glyph);
    }
    /* At the edge, the cursor's place depends on the terminal and on the window's width. */
    if (writer->x == writer->width)
        writer->y = -1;
}

/* The terminal's own cnorm would also change the blink or shape that the player chose. */
void writer_hide_cursor(struct writer *writer, bool hidden)
{
    if (hidden != writer->cursor_hidden && writer->codes.ansi)
        add_code(writer, hidden ? "\033[?25l" : "\033[?25h");
    writer->cursor_hidden = hidden;
}

static struct codes codes_for(enum tier tier)
{
    return (struct codes){
        .cup = capabilities_string("cup"),
        .cub1 = capabilities_string("cub1"),
        .clear = capabilities_string("clear"),
        .el = capabilities_string("el"),
        .smam = capabilities_string("smam"),
        .rmam = capabilities_string("rmam"),
        .bold = capabilities_string("bold"),
        .rev = capabilities_string("rev"),
        .smul = capabilities_string("smul"),
        .sgr0 = capabilities_string("sgr0"),
        .ansi = capabilities_are_ansi(),
        .erases_counts = capabilities_are_ansi() && capabilities_string("ech") != NULL,
        .erases_in_colour = tier == TIER_NONE || capabilities_flag("bce"),
        .moves_with_attributes = capabilities_flag("msgr"),
        .corner_scrolls = capabilities_flag("am") && !capabilities_flag("xenl"),
    };
}

bool writer_begin(struct writer *writer, int file, const struct canvas *canvas, enum tier tier)
{
    writer->file = file;
    writer->tier = tier;
    writer->codes = codes_for(tier);
    writer->width = canvas->width;
    writer->height = canvas->height;
    writer->pen = (struct cell){.foreground = unknown_colour, .background = unknown_colour};
    writer->cursor_hidden = !canvas->cursor_hidden;
    writer->x = writer->y = 0;

    add_code(writer, writer->codes.sgr0);
    writer_hide_cursor(writer, canvas->cursor_hidden);
    take_pen(writer, &(struct cell){.background = canvas->cells[0].background, .glyph = ' '});
    add_code(writer, writer->codes.clear);
    return writer->codes.erases_in_colour;
}
