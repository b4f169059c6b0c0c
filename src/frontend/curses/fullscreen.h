/* The full-screen front end. */
#ifndef FRONTEND_CURSES_FULLSCREEN_H
#define FRONTEND_CURSES_FULLSCREEN_H

#include "app/session.h"
#include "util/complain.h"

/* Whether input and output are both a terminal, and one that can place its cursor. */
bool fullscreen_possible(void);

/* Plays until the session is over, a signal comes or the line drops. It restores the terminal. */
enum exit_status fullscreen_run(struct session *session);

static const struct medium fullscreen_medium = {.has_keys = true, .draws = true, .redraws = true};

#endif
