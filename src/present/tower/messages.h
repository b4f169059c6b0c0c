/* The tower's events, refusals and deaths as short messages. */
#ifndef PRESENT_TOWER_MESSAGES_H
#define PRESENT_TOWER_MESSAGES_H

#include <stdbool.h>

#include "engine/tower/tower.h"
#include "present/presenter.h"
#include "util/text.h"

/* Any event of a tower game, the shared kinds too. `tower` is the state after the step. */
enum news tower_add_event(struct text *text, const struct tower *tower, const struct event *event);

/* Any refusal in a tower game. */
void tower_add_refusal(struct text *text, const struct tower *tower, enum refusal refusal);

/* "trampled by an elite Bull", "caught by a bursting urn". */
void tower_add_death(struct text *text, enum subject killer);

#endif
