/* The changes that are recorded in the current run. Any may find that it was taken over. */
#ifndef APP_PLAY_TURN_H
#define APP_PLAY_TURN_H

#include "app/session.h"

/* Plays, records and tells an action. False if it was refused, or the run was taken away. */
bool turn_play(struct session *session, enum action action);
void turn_undo(struct session *session);
void turn_retire(struct session *session);

/* Puts the settings' assists in force, if there is a run. */
void turn_set_assists(struct session *session);

/* Says why the rules refused an action. */
void turn_refuse(struct session *session, enum refusal refusal);

#endif
