/* Input while a screen is shown. */
#ifndef APP_PANELS_PANEL_INPUT_H
#define APP_PANELS_PANEL_INPUT_H

#include "app/session.h"

/* False for a key that the panel leaves to the key table. */
bool panel_take_key(struct sitting *sitting, keycode key);

void panel_obey(struct sitting *sitting, enum command command);
void panel_move(struct sitting *sitting, int32_t step);
void panel_choose(struct sitting *sitting, uint32_t row);
void panel_type(struct sitting *sitting, keycode character);
void panel_enter(struct sitting *sitting, const char *text);

#endif
