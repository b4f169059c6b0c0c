/* The hint line and the buttons, in the keys that are in force. */
#ifndef VIEW_CONTROLS_H
#define VIEW_CONTROLS_H

#include "view/view_buffer.h"

/* Fills in the view's hints and buttons, and a caption for newcomers, from the rest of it. */
void controls_fill(struct view_buffer *buffer, struct ui *ui, struct assists assists);

/* Says that a key does nothing in this scope, and which keys do. */
void controls_say_unbound(struct ui *ui, keycode key, enum scope scope);

#endif
