/* Carries out one line that the player typed, and tells what came of it. */
#ifndef PLAIN_OBEY_H
#define PLAIN_OBEY_H

#include "plain/talk.h"

void obey_line(struct talk *talk, const char *line);

#endif
