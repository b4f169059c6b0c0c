/* What the next turn would bring, found by playing it on a copy and added to a scene. */
#ifndef PRESENT_OUTLOOK_H
#define PRESENT_OUTLOOK_H

#include "engine/game.h"
#include "present/scene.h"

/*
 * For a mode with marks. When a blow is due within the player's reach, gives each legal step its
 * cost or SIGN_SAFE, and does the same for a wait on the player's own tile.
 */
void scene_add_moves(struct scene *scene, const struct game *game);

/* Puts an arrow where each enemy would step if the player stood still. */
void scene_add_next_steps(struct scene *scene, const struct game *game);

/* For a scene of `after`: puts an arrow on the tile that each enemy has left. */
void scene_add_steps_taken(struct scene *scene, const struct game *before,
                           const struct game *after);

#endif
