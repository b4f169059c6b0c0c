/* The travel keys: ordinary recorded steps, one a tick, until arrival, danger or a key. */
#ifndef APP_PLAY_WALK_H
#define APP_PLAY_WALK_H

#include "app/session.h"
#include "bots/travel.h"

/* Goes to the nearest such place; from one of several, to the next. */
void walk_to(struct session *session, enum destination destination);
void walk_on(struct session *session);

/* Takes the remaining steps at once, and says whether they reached the place. */
bool walk_finish(struct session *session);

#endif
