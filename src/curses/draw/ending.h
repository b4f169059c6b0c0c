/* The end of a run, over the dimmed board. */
#ifndef CURSES_DRAW_ENDING_H
#define CURSES_DRAW_ENDING_H

#include "curses/draw/painter.h"

void draw_ending(struct painter *painter, const struct view *view, struct box space);

#endif
