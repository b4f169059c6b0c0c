/* Menus, tables and questions as numbered lines, and the answers to them. */
#ifndef FRONTEND_PLAIN_PANELS_H
#define FRONTEND_PLAIN_PANELS_H

#include "frontend/plain/talk.h"

/* The whole of a panel that has just come to the top; after that, only the rows that change. */
void panels_tell(struct talk *talk, const struct view *view, bool asked);

/* Takes a line as the answer to the open panel, unless it is none. */
bool panels_answer(struct talk *talk, const char *line);

#endif
