/* How each mode's runs are scored. */
#ifndef STORE_SCORES_SCORING_H
#define STORE_SCORES_SCORING_H

#include "store/scores/score.h"

/* Each fills in the fields that only its mode has, and gives the leading digits of `points`. */
uint64_t crypt_score(struct score *score, const struct game *game);
uint64_t tower_score(struct score *score, const struct game *game);

#endif
