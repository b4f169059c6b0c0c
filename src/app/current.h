/* The run in play: starting, resuming and leaving it, and keeping it saved and scored. */
#ifndef APP_CURRENT_H
#define APP_CURRENT_H

#include "app/sitting.h"
#include "store/run.h"

/* Each closes every screen and leaves the old run resumable, or else refuses with the reason. */
bool current_start(struct sitting *sitting, struct setup setup, enum origin origin);
bool current_branch(struct sitting *sitting, const struct recording *source, uint32_t step);
void current_resume(struct sitting *sitting, const char *name, enum claim claim);

/* Today's unfinished try if there is one, or else a new one. */
void current_enter_daily(struct sitting *sitting, enum mode mode);

/* False when there is nothing to resume or ask about. MODE_COUNT and rules 0 stand for any. */
bool current_resume_latest(struct sitting *sitting, enum mode mode, uint32_t rules);

void current_leave(struct sitting *sitting);

/* Plays, records and tells an action. False if it was refused, or the run was taken away. */
bool current_act(struct sitting *sitting, enum action action);
void current_undo(struct sitting *sitting);
void current_retire(struct sitting *sitting);

/* Puts the settings' assists in force. */
void current_assist(struct sitting *sitting);

/* Flushes if that is due. Its deadline is for a result to score, or another try at saving. */
void current_flush(struct sitting *sitting);
int64_t current_deadline(const struct sitting *sitting);

/* Scores and ranks a new result now, if there is one. */
void current_conclude(struct sitting *sitting);

#endif
