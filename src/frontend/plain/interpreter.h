/* Carries out one line that the player typed, and reports the result. */
#ifndef FRONTEND_PLAIN_INTERPRETER_H
#define FRONTEND_PLAIN_INTERPRETER_H

#include "frontend/plain/state.h"

void interpret_line(struct plain *plain, const char *line);

#endif
