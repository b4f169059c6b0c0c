/* How each mode's runs are scored and ranked, and what they earn. */
#ifndef STORE_SCORES_SCORING_H
#define STORE_SCORES_SCORING_H

#include "store/scores/score.h"

struct scoring {
    /* Fills in the fields that only this mode has. */
    void (*add_details)(struct score *score, const struct game *game);

    /* Higher is better, and less than 2^63. After changing it, raise INDEX_VERSION. */
    uint64_t (*points)(const struct score *score);

    /* What a score proves, unless it is practice; and what only the game does. */
    void (*earn)(struct profile *profile, const struct score *score);
    void (*earn_from_game)(struct profile *profile, const struct recording *recording);
};

extern const struct scoring crypt_scoring, tower_scoring;

/* Each appends a part to the points, in the decimal digits that `end`, a power of ten, allows. */
static inline uint64_t points_then_more(uint64_t points, uint32_t value, uint32_t end)
{
    return points * end + (value < end ? value : end - 1);
}

static inline uint64_t points_then_fewer(uint64_t points, uint32_t value, uint32_t end)
{
    return points * end + (value < end ? end - 1 - value : 0);
}

#endif
