/* The slow side of saving, kept until after a frame: flushing, scoring, ranking, catching up. */
#ifndef APP_RUNS_SAVING_H
#define APP_RUNS_SAVING_H

#include "app/session.h"

/* Does whatever is due. The deadline is for a result to score, or for another try at saving. */
void saving_flush(struct session *session);
int64_t saving_deadline(const struct session *session);

/* Scores and ranks a new result now, if there is one. */
void saving_conclude(struct session *session);

#endif
