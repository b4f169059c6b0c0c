/* Menus, tables and questions as numbered lines, and the answers to them. */
#ifndef FRONTEND_PLAIN_PANELS_H
#define FRONTEND_PLAIN_PANELS_H

#include "frontend/plain/state.h"

/* Prints all of a panel that has just come to the top, and after that only the rows that change. */
void panels_report(struct plain *plain, const struct view *view, bool asked);

/* Takes a line as the answer to the open panel. Returns false if it is not an answer. */
bool panels_answer(struct plain *plain, const char *line);

#endif
