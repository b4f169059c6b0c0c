/* The board, at whatever tile size the layout chose. */
#ifndef CURSES_DRAW_BOARD_H
#define CURSES_DRAW_BOARD_H

#include "curses/draw/easel.h"
#include "curses/draw/layout.h"

void draw_board(struct easel *easel, const struct view *view, const struct screen_layout *layout);

#endif
