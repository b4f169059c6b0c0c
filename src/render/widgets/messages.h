/* The message window that lies over the top wall. */
#ifndef RENDER_WIDGETS_MESSAGES_H
#define RENDER_WIDGETS_MESSAGES_H

#include "render/draw_context.h"

/* Shows a turn's messages a page at a time, and fades the last. Returns the cells covered. */
struct box draw_messages(struct draw_context *context, const struct messages *messages,
                         struct box place);

#endif
