/* Carries out one line that the player typed, and tells what came of it. */
#ifndef FRONTEND_PLAIN_OBEY_H
#define FRONTEND_PLAIN_OBEY_H

#include "frontend/plain/talk.h"

void obey_line(struct talk *talk, const char *line);

#endif
