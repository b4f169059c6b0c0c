/* Seeds as people type and read them. */
#ifndef ENGINE_SEED_H
#define ENGINE_SEED_H

#include <inttypes.h>
#include <stdbool.h>
#include <stdint.h>

#include "engine/standing.h"

#define SEED_FORMAT "%06" PRIX32

/* What every command says of text that seed_parse refuses, which is its one argument. */
#define SEED_COMPLAINT "'%.60s' is not a seed; give one to six hex digits, as in --seed 2BE569"

enum {
    SEED_MAX = 0xFFFFFF,
};

/*
 * One to six hex digits in any case, after an optional 0x or #. Blanks, quotes and brackets around
 * them, and one of . , ! ? after, are passed over.
 */
bool seed_parse(const char *text, uint32_t *seed);

/* The daily seed, for a day counted from 1970-01-01 in UTC. */
uint32_t seed_of_day(enum mode mode, uint32_t day);

#endif
