#include <string.h>

#include "store/scores/scoring.h"

enum {
    FLOORS_END = 100000,
    GOLD_END = 10000000,
    TURNS_END = 1000000,
};

static void add_details(struct score *score, const struct game *game)
{
    score->par = game->crypt.passed_par;
    score->par_turns = game->crypt.turn - game->crypt.floor_turn;
    memcpy(score->feats, game->crypt.feats, sizeof score->feats);
}

static uint64_t points(const struct score *score)
{
    const uint64_t floor = points_then_more(0, score->floor, FLOORS_END);

    return points_then_fewer(points_then_more(floor, score->gold, GOLD_END), score->turns,
                             TURNS_END);
}

static void earn(struct profile *profile, const struct score *score)
{
    if (!score->assisted && score->floor > 1)
        profile_raise(profile, BEST_CRYPT_FLOOR, score->floor);
}

const struct scoring crypt_scoring = {.add_details = add_details, .points = points, .earn = earn};
