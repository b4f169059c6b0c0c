/* The window of news that lies over the top wall. */
#ifndef RENDER_WIDGETS_MESSAGES_H
#define RENDER_WIDGETS_MESSAGES_H

#include "render/draw_context.h"

/* A turn's messages, a page at a time, until the last page fades. Gives the cells covered. */
struct box draw_messages(struct draw_context *context, const struct messages *messages,
                         struct box place);

#endif
