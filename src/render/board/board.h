/* The board, at whatever tile size the layout chose. */
#ifndef RENDER_BOARD_BOARD_H
#define RENDER_BOARD_BOARD_H

#include "render/draw_context.h"
#include "render/layout.h"

void draw_board(struct draw_context *context, const struct view *view,
                const struct screen_layout *layout);

#endif
