/* Which run is in play: starting, resuming and leaving one. */
#ifndef APP_RUNS_CURRENT_H
#define APP_RUNS_CURRENT_H

#include "app/session.h"
#include "store/runs/run.h"

/* Each closes every screen and leaves the old run resumable, or else refuses with the reason. */
bool current_start(struct session *session, struct setup setup, enum origin origin);
bool current_branch(struct session *session, const struct recording *source, uint32_t step);
void current_resume(struct session *session, const char *name, enum claim claim);

/* Today's unfinished try if there is one, or else a new one. */
void current_enter_daily(struct session *session, enum mode mode);

/* False when there is nothing to resume or ask about. MODE_COUNT and rules 0 stand for any. */
bool current_resume_latest(struct session *session, enum mode mode, uint32_t rules);

void current_leave(struct session *session);

/* Gives up the run if another copy has taken it, and says whether that happened. */
bool current_yield_if_taken(struct session *session);

#endif
