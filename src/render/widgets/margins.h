/* The figures beside the board, or in brief above or below it when it leaves no margins. */
#ifndef RENDER_WIDGETS_MARGINS_H
#define RENDER_WIDGETS_MARGINS_H

#include "render/draw_context.h"
#include "render/layout.h"

/* Figures give way, whole, to a message window that would cover them. */
void draw_margins(struct draw_context *context, const struct view *view,
                  const struct screen_layout *layout, struct box message);

/* The tower's share of that. */
void draw_tower_margins(struct draw_context *context, const struct view *view, struct box left,
                        struct box right);
void draw_tower_status(struct draw_context *context, const struct view *view,
                       const struct screen_layout *layout);

#endif
