/* The actions that are open, each with what it would do and cost. */
#ifndef FRONTEND_PLAIN_MOVES_H
#define FRONTEND_PLAIN_MOVES_H

#include "frontend/plain/output.h"
#include "view/view.h"

void moves_list(struct output *out, const struct view *view);

/* Works out the last turn's action from its events. Fails after a replay's jump, which has none. */
bool moves_action_taken(const struct last_turn *turn, enum action *action);

#endif
