/* The look cursor. Steps move it, and the look key visits each thing on the board in turn. */
#ifndef APP_PLAY_LOOK_H
#define APP_PLAY_LOOK_H

#include "app/session.h"

/* Any other command stops looking, and does no more. */
void look_obey(struct session *session, enum command command);

#endif
