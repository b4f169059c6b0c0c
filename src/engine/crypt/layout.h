/* The crypt's two kinds of walls. In both, every open tile can be reached from the centre. */
#ifndef ENGINE_CRYPT_LAYOUT_H
#define ENGINE_CRYPT_LAYOUT_H

#include "engine/crypt/rules.h"
#include "engine/grid.h"
#include "engine/random.h"

/* Odd floors: passages and chambers around a start room. */
struct tile_set layout_walk(const struct crypt_rules *rules, struct stream stream);

/* Even floors: an open hall of broken walls, in which the gate's tile is open. */
struct tile_set layout_pattern(const struct crypt_rules *rules, struct stream stream,
                               struct point gate);

#endif
