/* The player's state and surroundings in words. Places are told from where the player stands. */
#ifndef PLAIN_SURVEY_H
#define PLAIN_SURVEY_H

#include "app/view.h"
#include "plain/voice.h"

/* "2 up 3 left", or "here". */
void survey_add_offset(struct text *text, struct point from, struct point to);

/* On entering a floor or room. */
void survey_stage(struct voice *voice, const struct view *view);
void survey_status(struct voice *voice, const struct view *view);

/* Nearest first. Unless `all`, wraiths too far off to chase are only counted. */
void survey_threats(struct voice *voice, const struct game *game, bool all);

/* Every attack that is marked in the tower. */
void survey_marks(struct voice *voice, const struct game *game);

/* What is on a tile, in a word or two; NULL for bare floor. */
const char *survey_obstacle(const struct game *game, struct point at);

/* How far the way is open in each direction, and what ends it. */
void survey_around(struct voice *voice, const struct game *game);

#endif
