/* The player's state and surroundings in words. Places are told from where the player stands. */
#ifndef FRONTEND_PLAIN_BEARINGS_H
#define FRONTEND_PLAIN_BEARINGS_H

#include "frontend/plain/voice.h"
#include "view/view.h"

/* "2 up 3 left", or "here". */
void bearings_add_offset(struct text *text, struct point from, struct point to);

/* On entering a floor or room. */
void bearings_stage(struct voice *voice, const struct view *view);
void bearings_status(struct voice *voice, const struct view *view);

/* Nearest first. Unless `all`, wraiths too far off to chase are only counted. */
void bearings_threats(struct voice *voice, const struct game *game, bool all);

/* Every attack that is marked in the tower. */
void bearings_marks(struct voice *voice, const struct game *game);

/* What is on a tile, in a word or two; NULL for bare floor. */
const char *bearings_obstacle(const struct game *game, struct point at);

/* How far the way is open in each direction, and what ends it. */
void bearings_around(struct voice *voice, const struct game *game);

#endif
