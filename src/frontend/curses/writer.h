/*
 * Writes cells in the terminal's own codes, from terminfo. It remembers the terminal's cursor and
 * pen, and sends only what changes them. Nothing that it sends can scroll or alter the palette.
 *
 * ncurses' own screens are not used: they take 24-bit colour only from a terminfo entry that few
 * terminals name, and a setgid program cannot hand them another.
 */
#ifndef FRONTEND_CURSES_WRITER_H
#define FRONTEND_CURSES_WRITER_H

#include "render/canvas.h"

#include <stddef.h>

enum {
    WRITER_BYTES = 16384,
};

/* By their terminfo names. A string is NULL where the terminal lacks it. */
struct codes {
    const char *cup, *cub1, *clear, *el, *smam, *rmam, *bold, *rev, *smul, *sgr0;
    bool ansi;
    bool erases_counts; /* with ANSI's code for it */
    bool erases_in_colour;
    bool moves_with_attributes;
    bool corner_scrolls; /* when the bottom right cell is written */
};

struct writer {
    int file;
    bool synchronises; /* set it for a terminal that has mode 2026 */
    enum tier tier;
    struct codes codes;
    int32_t width, height;

    int32_t x, y; /* y is -1 when the cursor's place is not known */
    struct cell pen;
    bool cursor_hidden;

    size_t sent; /* bytes of this frame, or of the last one once it has ended */
    size_t length;
    char *bytes; /* lent for the frame */
};

/*
 * Assumes nothing of the terminal's state, and clears it to the colour of the canvas's corner.
 * Gives false if the terminal cannot, and so is left in its own colour. Needs capabilities_load.
 */
bool writer_begin(struct writer *writer, int file, const struct canvas *canvas, enum tier tier);

void writer_move(struct writer *writer, int32_t x, int32_t y);

/* Whether the cell can be written with no change of pen. */
bool writer_has_pen(const struct writer *writer, const struct cell *cell);

/* Writes a cell `count` times from the cursor on, within the row. */
void writer_put(struct writer *writer, const struct cell *cell, int32_t count);

void writer_hide_cursor(struct writer *writer, bool hidden);

/* A frame goes in one write if it fits, and as a synchronised update where that is supported. */
void writer_start_frame(struct writer *writer, char bytes[WRITER_BYTES]);
void writer_end_frame(struct writer *writer);

/* A blank cell's foreground colour cannot be seen, so it need not be sent. */
static inline bool cell_is_blank(const struct cell *cell)
{
    return cell->glyph == ' ' && cell->attributes == 0;
}

#endif
