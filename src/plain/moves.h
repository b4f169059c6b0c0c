/* The actions that are open, each with what it would do and cost. */
#ifndef PLAIN_MOVES_H
#define PLAIN_MOVES_H

#include "app/view.h"
#include "plain/voice.h"

void moves_list(struct voice *voice, const struct view *view);

/* Finds the action of the last turn. Fails after a jump. */
bool moves_action_taken(const struct last_turn *turn, enum action *action);

#endif
