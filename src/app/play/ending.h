/* After a death, a win or a retirement. */
#ifndef APP_PLAY_ENDING_H
#define APP_PLAY_ENDING_H

#include "app/session.h"

void ending_obey(struct session *session, enum command command);
void ending_fill(struct session *session, struct ending *ending);

/* A new run like the current one, on a fresh seed. */
void ending_reroll(struct session *session);

#endif
