/* Puts canvases on the terminal through ncurses, which is told only of the cells that changed. */
#ifndef CURSES_PAINTER_H
#define CURSES_PAINTER_H

#include "curses/draw/canvas.h"

#include <stdio.h>

/* Start with `struct painter painter = {.terminal = stdout}`, once the terminal's modes are on. */
struct painter {
    FILE *terminal;
    void *screen; /* ncurses' SCREEN */
    enum tier tier;
    int32_t width, height;
    struct cell *shown;
    bool stale; /* set it when the terminal may no longer show those cells */
    bool erases_in_colour;
    uint32_t pairs_made;
    size_t cost; /* about how many bytes the last frame took */
};

/* Follows the canvas's size and the tier as they change. Fails if ncurses does. */
bool painter_show(struct painter *painter, const struct canvas *canvas, enum tier tier);

void painter_end(struct painter *painter);

#endif
