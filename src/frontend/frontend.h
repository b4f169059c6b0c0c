/* The two front ends: the full screen, and plain lines for screen readers, braille and pipes. */
#ifndef FRONTEND_FRONTEND_H
#define FRONTEND_FRONTEND_H

#include "app/session.h"
#include "util/complain.h"

static const struct medium fullscreen_medium = {.has_keys = true, .draws = true, .redraws = true};
static const struct medium plain_medium = {.has_keys = false, .draws = false, .redraws = false};

/* Whether input and output are both a terminal, and one that can place its cursor. */
bool fullscreen_possible(void);

/* Each plays until the session is over, a signal comes or the input ends. */
enum exit_status fullscreen_run(struct session *session);
enum exit_status plain_run(struct session *session);

#endif
