/* What an enemy's class is written with: these moves, and the shapes in turn.h. */
#ifndef ENGINE_TOWER_ENEMIES_HUNT_H
#define ENGINE_TOWER_ENEMIES_HUNT_H

#include "engine/tower/turn.h"

enum {
    PATH_STEPS_MAX = 48,
};

/* A flood from the player that spreads only as far as it is asked to. */
struct paths {
    const struct tower *tower;
    int32_t count;
    bool complete;
    struct tile_set vacant;                 /* when the flood began */
    struct tile_set within[PATH_STEPS_MAX]; /* tiles at most this many steps away */
};

static inline void paths_begin(struct paths *paths, const struct tower *tower)
{
    paths->tower = tower;
    paths->count = 0;
    paths->complete = false;
}

/* The free neighbours of a tile: along the longer way to the player first, then the shorter. */
uint32_t paths_choices(const struct tower *tower, struct point from,
                       struct point choices[DIRECTION_COUNT]);

/* The next tile on the way, or `from` when no step helps. */
struct point paths_step(struct paths *paths, struct point from);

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
