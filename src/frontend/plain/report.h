/* Reports what has changed in the view. */
#ifndef FRONTEND_PLAIN_REPORT_H
#define FRONTEND_PLAIN_REPORT_H

#include "frontend/plain/state.h"

/* Only the new messages, for the steps in the middle of a walk. */
void report_messages(struct plain *plain);

/* The messages and the new state. `asked` is false on a timer tick, when less is repeated. */
void report_changes(struct plain *plain, bool asked);

/* All that is on display, as if for the first time. */
void report_all(struct plain *plain);

#endif
