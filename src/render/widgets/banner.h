/* A title in letters several rows high. */
#ifndef RENDER_WIDGETS_BANNER_H
#define RENDER_WIDGETS_BANNER_H

#include <stdint.h>

#include "render/draw_context.h"

/* The rows taken by the largest banner that fits in this space, or 0 when none does. */
int32_t banner_height(const struct draw_context *context, const char *title, struct box space);

/* Draws that banner at the top of the space, over the background that is there. */
void draw_banner(struct draw_context *context, const char *title, struct box space, enum ink ink);

#endif
