/* The window that describes a thing, kept off the cursor's tile. */
#ifndef RENDER_WIDGETS_CAPTION_H
#define RENDER_WIDGETS_CAPTION_H

#include "render/draw_context.h"
#include "render/layout.h"

struct caption {
    const char *text; /* NULL when there is none */
    struct box window, inside;
};

struct caption caption_for(const struct draw_context *context, const struct view *view,
                           const struct screen_layout *layout);

/* Cuts a margin off where the caption covers it, so that no list carries on below the caption. */
struct box margin_above_caption(struct caption caption, struct box margin);

void draw_caption(struct draw_context *context, struct caption caption);

#endif
