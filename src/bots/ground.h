/* A floor or room as a walker sees it, with no enemies. */
#ifndef BOTS_GROUND_H
#define BOTS_GROUND_H

#include "engine/grid.h"

struct ground {
    struct tile_set walkable;
    struct tile_set exits;
    struct tile_set items;
    struct tile_set shunned; /* crossed only when there is no other way */
};

#endif
