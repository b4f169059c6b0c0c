/* The hint line and the buttons, in the keys that are in force. */
#ifndef APP_CONTROLS_H
#define APP_CONTROLS_H

#include "app/sitting.h"

/* Fills in the view's hints and buttons, and the tower's first caption, from the rest of it. */
void controls_fill(struct sitting *sitting);

#endif
