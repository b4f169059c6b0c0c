/* The board, at whatever tile size the layout chose. */
#ifndef CURSES_DRAW_BOARD_H
#define CURSES_DRAW_BOARD_H

#include "curses/draw/layout.h"
#include "curses/draw/painter.h"

void draw_board(struct painter *painter, const struct view *view,
                const struct screen_layout *layout);

#endif
