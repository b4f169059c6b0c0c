/* Sets a scene in the crypt from a small picture. */
#ifndef TESTS_SUPPORT_CRYPT_SCENE_H
#define TESTS_SUPPORT_CRYPT_SCENE_H

#include "engine/game.h"

/*
 * Rows end in '\n', and the picture's corner is the tile (1, 1); all else is wall.
 *   # wall   . floor   @ player   > gate   $ gold   ! potion
 *   W a wraith, with ids in reading order; or 0 to 9, a wraith with that id
 * Without a gate in the picture, it is walled up in the far corner.
 */
struct game crypt_scene(const char *picture);

/*
 * The same on floor 3 of rules 2, which adds:
 *   L laggard, about to act   G gazer, facing up   M mimic   T thief   P leaper   B brood
 *   & shrine   % bones   : cracked floor   _ a stone that has just sunk   = one that has just risen
 */
struct game deep_crypt_scene(const char *picture);

/* Fails unless the board looks like the picture. A wraith shows its kind, and a pit is ~. */
void assert_crypt_looks_like(const struct game *game, const char *picture);

#endif
