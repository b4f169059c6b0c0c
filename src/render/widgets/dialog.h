/* A panel, as a window in the middle of the screen. */
#ifndef RENDER_WIDGETS_DIALOG_H
#define RENDER_WIDGETS_DIALOG_H

#include "render/draw_context.h"

void draw_dialog(struct draw_context *context, const struct panel *panel);

#endif
