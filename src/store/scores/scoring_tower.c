#include "store/scores/score.h"

uint64_t tower_score(struct score *score, const struct game *game)
{
    return (score->result == RESULT_WON ? 100000 : 0) + game->setup.rung * UINT64_C(1000) +
           score->passed;
}
