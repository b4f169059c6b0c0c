/* What an enemy's class is written with: these moves, and the shapes in shapes.h. */
#ifndef ENGINE_TOWER_ENEMIES_HUNT_H
#define ENGINE_TOWER_ENEMIES_HUNT_H

#include "engine/tower/paths.h"
#include "engine/tower/shapes.h"

/* The Manhattan distance to the player. */
int32_t hunt_range(const struct turn *turn, const struct enemy *enemy);
bool hunt_sees_player(const struct tower *tower, struct point from);

/* Moves to a free tile, or stays if given its own. */
void hunt_walk(struct turn *turn, struct enemy *enemy, struct point to);

/* Takes up to this many steps toward the player, and stops beside them. */
void hunt_approach(struct turn *turn, struct paths *paths, struct enemy *enemy, int32_t steps);

/* Begins to mark, with the player's tile as the target. */
void hunt_mark(struct turn *turn, struct enemy *enemy, enum mark_kind kind);

/* Runs to the farthest free tile of the lane to its target. True if that ends at an obstacle. */
bool hunt_rush(struct turn *turn, struct enemy *enemy);

#endif
