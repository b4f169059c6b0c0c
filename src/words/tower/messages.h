/* The tower's events, refusals and deaths as short messages. */
#ifndef WORDS_TOWER_MESSAGES_H
#define WORDS_TOWER_MESSAGES_H

#include <stdbool.h>

#include "engine/tower/tower.h"
#include "util/text.h"

enum tower_news {
    TOWER_NEWS_NONE,   /* no text was added */
    TOWER_NEWS_DETAIL, /* the board shows it plainly: for those who do not see the board */
    TOWER_NEWS_MAIN,   /* for everyone */
};

/* Any event of a tower game, the shared kinds too. `tower` is the state after the step. */
enum tower_news tower_add_event(struct text *text, const struct tower *tower,
                                const struct event *event);

/* Any refusal in a tower game. */
void tower_add_refusal(struct text *text, const struct tower *tower, enum refusal refusal);

/* "trampled by an elite Bull", "caught by a bursting urn". */
void tower_add_death(struct text *text, enum subject killer);

#endif
