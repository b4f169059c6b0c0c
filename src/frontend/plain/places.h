/* The things that a player can walk to, by number, and the routes to them. */
#ifndef FRONTEND_PLAIN_PLACES_H
#define FRONTEND_PLAIN_PLACES_H

#include <stdint.h>

#include "frontend/plain/output.h"
#include "view/view.h"

/* A place keeps its number for as long as the floor or room lasts. */
bool places_find(const struct game *game, uint32_t number, struct point *at);

/* The nearest exit, or in a fight the nearest enemy. */
bool places_goal(const struct game *game, struct point *at);

void places_list(struct output *out, const struct view *view);
void places_route(struct output *out, const struct game *game, struct point target);

/* Said after every move: how far the exit or the nearest enemy is, and the first stretch. */
void places_directions(struct output *out, const struct game *game);

/* A bit for each place in a room with no fight, so that a change shows the list is out of date. */
uint64_t places_offers(const struct game *game);

#endif
