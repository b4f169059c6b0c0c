/* Shortest ways to the player, around walls, gaps and other enemies. Private to the tower. */
#ifndef ENGINE_TOWER_PATHS_H
#define ENGINE_TOWER_PATHS_H

#include <stdint.h>

#include "engine/tower/tower.h"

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

#endif
