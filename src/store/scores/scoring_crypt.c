#include <string.h>

#include "store/scores/score.h"

uint64_t crypt_score(struct score *score, const struct game *game)
{
    score->par = game->crypt.passed_par;
    score->par_turns = game->crypt.turn - game->crypt.floor_turn;
    memcpy(score->feats, game->crypt.feats, sizeof score->feats);
    return score->floor * UINT64_C(10000000) + score->gold;
}
