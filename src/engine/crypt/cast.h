/* Which kinds of wraith and terrain a seed puts on each floor of its bands. */
#ifndef ENGINE_CRYPT_CAST_H
#define ENGINE_CRYPT_CAST_H

#include <stdint.h>

#include "engine/crypt/rules.h"

enum {
    CAST_KINDS_MAX = 2,
    CAST_ENTRIES_MAX = 32, /* of wraiths and terrain together, in a ruleset */
};

struct cast {
    uint8_t kind_count;
    uint8_t kinds[CAST_KINDS_MAX];       /* indexes in the ruleset's wraiths; never the common */
    const struct terrain_entry *terrain; /* or NULL */
};

/*
 * The seed puts the ruleset's kinds in order. Each has its debut alone, and is on the next floor
 * in the company of some that came before. A floor that is in no band has an empty cast.
 */
struct cast cast_of_floor(const struct crypt_rules *rules, uint32_t seed, uint32_t floor);

#endif
