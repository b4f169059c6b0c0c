/* The things that a player can walk to, by number, and the routes to them. */
#ifndef FRONTEND_PLAIN_PLACES_H
#define FRONTEND_PLAIN_PLACES_H

#include <stdint.h>

#include "engine/game.h"
#include "frontend/plain/voice.h"

/* A place keeps its number for as long as the floor or room lasts. */
bool places_find(const struct game *game, uint32_t number, struct point *at);

/* The nearest exit, or in a fight the nearest enemy. */
bool places_goal(const struct game *game, struct point *at);

void places_list(struct voice *voice, const struct game *game);
void places_route(struct voice *voice, const struct game *game, struct point target);

/* In a few words, for every turn: how far the gate or the nearest enemy is, and which way. */
void places_way_on(struct voice *voice, const struct game *game);

/* Changes when the tower has something new to offer, and is 0 when it has nothing. */
uint64_t places_offers(const struct game *game);

#endif
