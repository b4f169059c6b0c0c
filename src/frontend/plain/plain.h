/* The line-by-line front end, for screen readers, braille displays, dumb terminals and pipes. */
#ifndef FRONTEND_PLAIN_PLAIN_H
#define FRONTEND_PLAIN_PLAIN_H

#include "app/session.h"
#include "util/complain.h"

/* Returns when the session is over, at the end of input, on a hang-up and on a signal. */
enum exit_status plain_run(struct session *session);

static const struct medium plain_medium = {.has_keys = false, .draws = false, .redraws = false};

#endif
