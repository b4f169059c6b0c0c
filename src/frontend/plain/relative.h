/* Positions as the player hears them: relative to where the player stands. */
#ifndef FRONTEND_PLAIN_RELATIVE_H
#define FRONTEND_PLAIN_RELATIVE_H

#include "engine/survey.h"
#include "util/text.h"

/* Adds "2 up 3 left", or "here". */
void add_offset(struct text *text, struct point from, struct point to);

/* Unlike qsort, it keeps the order of things at the same distance. */
void sort_nearest_first(struct sightings *seen, struct point from);

#endif
