/*
 * Starts ncurses on a terminfo entry made to measure: the terminal's own ways of moving and
 * erasing, with colours for the tier. That gives 24-bit colour without ncurses-term, works with no
 * database at all, and leaves out all that could scroll, change the palette or switch a mode.
 */
#ifndef CURSES_TAILOR_H
#define CURSES_TAILOR_H

#include "curses/draw/canvas.h"

#include <curses.h>

enum {
    TAILOR_PAIRS = 32767,
};

/* Needs abilities_load. Gives NULL if ncurses refuses the entry. */
SCREEN *tailor_screen(FILE *terminal, enum tier tier, int32_t width, int32_t height);

/* Call it when something other than ncurses may have changed the terminal's colours. */
void tailor_forget_pen(void);

#endif
