/* The end of a run, over the dimmed board. */
#ifndef RENDER_WIDGETS_ENDING_H
#define RENDER_WIDGETS_ENDING_H

#include "render/draw_context.h"

void draw_ending(struct draw_context *context, const struct view *view, struct box space);

#endif
