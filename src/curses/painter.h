/*
 * Puts canvases on the terminal, sending only the cells that changed. It uses ncurses' terminfo
 * layer and not its windows, whose refresh would double the cost of a move and split its write.
 */
#ifndef CURSES_PAINTER_H
#define CURSES_PAINTER_H

#include "curses/quill.h"

/* Start with `struct painter painter = {0}`, once the terminal's modes are on. */
struct painter {
    struct quill quill;
    int32_t width, height;
    struct cell *shown;
    bool stale; /* set it when the terminal may no longer show those cells */
    bool cursor_hidden;
    bool last_cell_scrolls; /* so it is left alone */
};

/* Leaves the frame in the quill, to be sent. Follows the size and the tier. Fails without memory.
 */
bool painter_paint(struct painter *painter, const struct canvas *canvas, enum tier tier);

void painter_end(struct painter *painter);

#endif
