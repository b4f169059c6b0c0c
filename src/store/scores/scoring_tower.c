#include "store/scores/scoring.h"
#include "store/unlocks_tower.h"

enum {
    FIRST_PART_END = 100,
    SECOND_PART_END = 1000,
    TURNS_END = 1000000,
};

static void add_details(struct score *score, const struct game *game)
{
    if (tower_rules_of(&game->tower)->walks_are_free)
        score->fight_turns = game_standing(game).fight_turns;
}

/*
 * A win ranks by its rung first. A loss ranks by rooms first, since any rung can be lost. Where
 * walks are free, only turns in fights count, and a win gains nothing by a longer way up.
 */
static uint64_t points(const struct score *score)
{
    const uint32_t rung = score->header.setup.rung;
    const bool walks_are_free = score->fight_turns != UNRECORDED;
    const uint64_t standing =
        score->result == RESULT_WON
            ? points_then_more(points_then_more(1, rung, FIRST_PART_END),
                               walks_are_free ? 0 : score->passed, SECOND_PART_END)
            : points_then_more(points_then_more(0, score->passed, FIRST_PART_END), rung,
                               SECOND_PART_END);

    return points_then_fewer(standing, walks_are_free ? score->fight_turns : score->turns,
                             TURNS_END);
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
    .add_details = add_details, .points = points, .earn = earn, .earn_from_game = earn_from_game};
