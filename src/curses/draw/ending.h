/* The end of a run, over the dimmed board. */
#ifndef CURSES_DRAW_ENDING_H
#define CURSES_DRAW_ENDING_H

#include "curses/draw/easel.h"

void draw_ending(struct easel *easel, const struct view *view, struct box space);

#endif
