/* Commands and clicks while a run is in play. */
#ifndef APP_PLAY_PLAY_H
#define APP_PLAY_PLAY_H

#include "app/session.h"

void play_obey(struct session *session, enum command command);
void play_click(struct session *session, struct point tile);

/* The repeat guard. When it drops a command, it says why. */
bool play_drops_repeat(struct session *session, enum command command);

#endif
