/* Puts canvases on the terminal, by writing only the cells that changed. */
#ifndef FRONTEND_CURSES_PAINTER_H
#define FRONTEND_CURSES_PAINTER_H

#include "frontend/curses/writer.h"

#include <stdio.h>

/* Start with `struct painter painter = {.terminal = stdout}`, once the terminal's modes are on. */
struct painter {
    FILE *terminal;
    struct cell *shown;
    bool stale; /* set it when something else may have changed the cells, the pen or the cursor */
    struct writer writer;
};

/* Follows the canvas's size and the tier as they change. Fails only for want of memory. */
bool painter_show(struct painter *painter, const struct canvas *canvas, enum tier tier);

void painter_end(struct painter *painter);

#endif
