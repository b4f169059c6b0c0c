/* The kinds of terrain, and what the board shows of their state. */
#ifndef ENGINE_CRYPT_TERRAINS_TERRAINS_H
#define ENGINE_CRYPT_TERRAINS_TERRAINS_H

#include "engine/crypt/terrain.h"

extern const struct terrain_class bones, cracked_floor, shifting_stones;

enum {
    STONE_TURNS = 3, /* for which a stone is up, and then down */
};

/* The actions until a stone rises or sinks: 1 if it does so right after the player's next. */
uint32_t stone_turns_left(const struct terrain_tile *tile);

#endif
