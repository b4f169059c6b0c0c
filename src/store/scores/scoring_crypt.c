#include <string.h>

#include "store/scores/scoring.h"
#include "store/unlocks_crypt.h"

enum {
    FLOORS_END = 100000,
    GOLD_END = 10000000,
    TURNS_END = 1000000,
    UNDER_PAR_MOST = 1000,
};

static void add_details(struct score *score, const struct game *game)
{
    score->par = game->crypt.passed_par;
    score->par_turns = game->crypt.turn - game->crypt.floor_turn;
    memcpy(score->feats, game->crypt.feats, sizeof score->feats);
}

bool crypt_ranks_by_hearts(uint32_t version, enum category category)
{
    const struct crypt_rules *rules = crypt_rules_numbered(version);

    return rules != NULL && rules->daily_ranks_by_hearts && category == CATEGORY_DAILY;
}

/* Par spends no gold, so a run that does can be under it. */
static uint32_t turns_beside_par(const struct score *score)
{
    const int64_t over = (int64_t)score->par_turns - score->par + UNDER_PAR_MOST;

    return over < 0 ? 0 : (uint32_t)(over < TURNS_END ? over : TURNS_END);
}

static uint64_t points(const struct score *score)
{
    const uint64_t floor = points_then_more(0, score->floor, FLOORS_END);

    if (crypt_ranks_by_hearts(score->header.setup.rules, score_category(score)))
        return points_then_fewer(points_then_fewer(floor, score->hp_lost, GOLD_END),
                                 turns_beside_par(score), TURNS_END);
    return points_then_fewer(points_then_more(floor, score->gold, GOLD_END), score->turns,
                             TURNS_END);
}

static void earn(struct profile *profile, const struct score *score)
{
    if (!score->assisted && score->floor > 1)
        profile_raise(profile, BEST_CRYPT_FLOOR, score->floor);
}

/* Practice can begin deep down, and so holds floors that its player never saw. */
static void earn_from_game(struct profile *profile, const struct recording *recording)
{
    struct history *history = recording->history;
    struct game game;

    if (recording->header.origin == ORIGIN_PRACTICE)
        return;
    for (uint32_t stage = 0; stage < history_stage_count(history); stage++) {
        history_seek(history, history_stage(history, stage).step, &game, NULL);
        unlocks_note_floor(profile, &game.crypt);
    }
}

const struct scoring crypt_scoring = {
    .add_details = add_details, .points = points, .earn = earn, .earn_from_game = earn_from_game};
