/* The windows of text that lie over the walls. */
#ifndef CURSES_DRAW_MESSAGES_H
#define CURSES_DRAW_MESSAGES_H

#include "curses/draw/easel.h"
#include "curses/draw/layout.h"

/* A turn's messages, a page at a time, until the last page fades. Gives the cells covered. */
struct box draw_messages(struct easel *easel, const struct messages *messages, struct box place);

/* The view's caption, kept off the cursor's tile. */
void draw_caption(struct easel *easel, const struct view *view, const struct screen_layout *layout);

#endif
