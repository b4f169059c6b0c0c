#include "store/scores/scoring.h"
#include "store/unlocks_tower.h"

enum {
    RUNGS_END = 100,
    ROOMS_END = 1000,
    TURNS_END = 1000000,
};

/* A win ranks by its rung first. A loss ranks by rooms first, since any rung can be lost. */
static uint64_t points(const struct score *score)
{
    const bool won = score->result == RESULT_WON;
    const uint32_t rung = score->header.setup.rung;
    uint64_t sum = points_then_more(won, won ? rung : score->passed, RUNGS_END);

    sum = points_then_more(sum, won ? score->passed : rung, ROOMS_END);
    return points_then_fewer(sum, score->turns, TURNS_END);
}

static void earn(struct profile *profile, const struct score *score)
{
    if (!score->assisted)
        profile_raise(profile, BEST_TOWER_ROOMS, score->passed);
    if (score->result == RESULT_WON)
        profile_raise(profile, RUNGS_WON, score->header.setup.rung + 1U);
}

static void earn_from_game(struct profile *profile, const struct recording *recording)
{
    const struct tower *tower = &recording->game.tower;

    unlocks_note_discoveries(profile, tower);
    if (recording->header.origin == ORIGIN_PRACTICE)
        return;
    for (enum kit kit = KIT_PILGRIM + 1; kit < KIT_COUNT; kit++)
        if ((tower->kits_earned >> kit & 1U) != 0)
            profile_raise(profile, unlock_of_kit(kit).text, 1);
}

const struct scoring tower_scoring = {
    .points = points, .earn = earn, .earn_from_game = earn_from_game};
