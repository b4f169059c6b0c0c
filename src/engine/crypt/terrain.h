/* Kinds of terrain. A ruleset lists those that it deals, and a floor has one at most. */
#ifndef ENGINE_CRYPT_TERRAIN_H
#define ENGINE_CRYPT_TERRAIN_H

#include "engine/crypt/crypt.h"

/*
 * A kind may close and open its own tiles, but no others, and must record each such change in the
 * tile's `state`, since that is all that the search compares. Any hook may be NULL.
 */
struct terrain_class {
    const char *key;
    char glyph; /* in the map of JSON and the C library */

    /* Sets up a tile that has just been dealt, open and empty. */
    void (*prepare)(struct crypt *crypt, struct terrain_tile *tile);

    /* The player moves against a closed tile. True spends the turn, and false refuses the move. */
    bool (*bump)(struct crypt *crypt, struct terrain_tile *tile, const struct crypt_turn *turn);

    /* Called for each tile on every turn, after the player acts and before the wraiths do. */
    void (*act)(struct crypt *crypt, struct terrain_tile *tile, const struct crypt_turn *turn);
};

/* A closed tile is a wall to everyone. Nobody may be standing on the tile that changes. */
static inline void terrain_set_open(struct crypt *crypt, struct point at, bool open)
{
    (open ? tile_set_add : tile_set_remove)(&crypt->open, at);
    (open ? tile_set_add : tile_set_remove)(&crypt->vacant, at);
}

#endif
