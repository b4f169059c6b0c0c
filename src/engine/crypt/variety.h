/* Deals the kinds of wraith and terrain that a ruleset lists, onto a floor of common wraiths. */
#ifndef ENGINE_CRYPT_VARIETY_H
#define ENGINE_CRYPT_VARIETY_H

#include "engine/crypt/crypt.h"
#include "engine/random.h"

/* `unused` holds the open tiles on which nothing stands or lies. */
void crypt_add_variety(struct crypt *crypt, struct tile_set unused, struct stream *placing);

#endif
