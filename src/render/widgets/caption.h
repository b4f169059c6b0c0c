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

/* The margin down to the caption, so that no line of a list is stranded below it. */
struct box caption_spares(struct caption caption, struct box margin);

void draw_caption(struct draw_context *context, struct caption caption);

#endif
