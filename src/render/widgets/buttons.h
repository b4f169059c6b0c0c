/* Things to tap: rows of buttons, and the touch controls. */
#ifndef RENDER_WIDGETS_BUTTONS_H
#define RENDER_WIDGETS_BUTTONS_H

#include <stdbool.h>
#include <stdint.h>

#include "render/draw_context.h"

struct button_rows {
    const struct button *list;
    uint32_t count;
    uint32_t outlined; /* how many of the first are three rows high; the rest are one */
    bool with_keys;
};

int32_t buttons_height(const struct draw_context *context, struct button_rows buttons,
                       int32_t width);

/* Centres each row in the box, and leaves out the rows that fall below it. */
void draw_buttons(struct draw_context *context, struct button_rows buttons, struct box box);

/* The four-button pad, with the view's buttons beside it. */
void draw_touch(struct draw_context *context, const struct view *view, struct box box);

#endif
