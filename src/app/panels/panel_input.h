/* Input while a screen is shown. */
#ifndef APP_PANELS_PANEL_INPUT_H
#define APP_PANELS_PANEL_INPUT_H

#include "app/session.h"

/* False for a key that the panel leaves to the key table. */
bool panel_take_key(struct session *session, keycode key);

void panel_obey(struct session *session, enum command command);
void panel_move(struct session *session, int32_t step);
void panel_choose(struct session *session, uint32_t row);
void panel_type(struct session *session, keycode character);
void panel_enter(struct session *session, const char *text);

#endif
