/* The actions that are open, each with what it would do and cost. */
#ifndef FRONTEND_PLAIN_MOVES_H
#define FRONTEND_PLAIN_MOVES_H

#include "frontend/plain/voice.h"
#include "view/view.h"

void moves_list(struct voice *voice, const struct view *view);

/* Finds the action of the last turn. Fails after a jump. */
bool moves_action_taken(const struct last_turn *turn, enum action *action);

#endif
