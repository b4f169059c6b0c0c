/* A panel, as a window in the middle of the screen. */
#ifndef CURSES_DRAW_DIALOG_H
#define CURSES_DRAW_DIALOG_H

#include "curses/draw/easel.h"

void draw_dialog(struct easel *easel, const struct panel *panel);

#endif
