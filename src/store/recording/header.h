/* What a recording says of its run before the first action. */
#ifndef STORE_RECORDING_HEADER_H
#define STORE_RECORDING_HEADER_H

#include <stdbool.h>
#include <stdint.h>

#include "engine/standing.h"
#include "store/store.h"

enum origin {
    ORIGIN_RANDOM,
    ORIGIN_CHOSEN,   /* a seed that was typed or is played again */
    ORIGIN_DAILY,    /* the first try at the seed of the day on which the run started */
    ORIGIN_PRACTICE, /* taken over from a replay or the way out, and never ranked */
    ORIGIN_COUNT,
};

struct header {
    struct setup setup;
    enum origin origin;
    uint32_t number; /* "Run 12" */
    int64_t started; /* seconds since 1970 */
    uint64_t player_id;
    char player[PLAYER_NAME_BYTES]; /* from a file, so escape it */
};

/* The day of a time, as seed_of_day counts them. */
static inline uint32_t day_of(int64_t seconds)
{
    return (uint32_t)(seconds / 86400);
}

#endif
