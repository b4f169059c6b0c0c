/* What a bot wants besides kills: a ready tool, and the room's objective. */
#include "bots/tower/internal.h"

enum {
    VALUE_OF_OBJECTIVE = 800, /* less than 1 HP, so that it never takes a blow for one */
    VALUE_OF_SEAL = 250,
    VALUE_OF_FLAME = 120,
    VALUE_OF_TOOL_KILL = 12, /* for each kill that the tool still needs */

    URGENCY_OF_SPEAR = 4,
    URGENCY_OF_SEAL = 40,
    URGENCY_OF_LEVER = 20,
    ERRAND_PATIENCE = 40, /* turns in a room, after which it just fights */
};

static struct point nearest_seal(const struct tower *tower)
{
    struct point nearest = {0};

    for (uint32_t i = 0; i < TOWER_SEALS; i++) {
        const struct point seal = tower->objective.sites[i];

        if (point_inside_border(seal) &&
            (!point_inside_border(nearest) ||
             point_distance(seal, tower->player) < point_distance(nearest, tower->player)))
            nearest = seal;
    }
    return nearest;
}

void errand_choose(struct errand *errand, const struct bot *bot, const struct tower *tower)
{
    if (tower->room_turn > ERRAND_PATIENCE)
        return;
    if (tower_objective_is(tower, OBJECTIVE_SEALS)) {
        errand->urgency = URGENCY_OF_SEAL;
        errand->at = nearest_seal(tower);
    } else if (tower_objective_is(tower, OBJECTIVE_COLLAPSE)) {
        errand->urgency = URGENCY_OF_LEVER;
        errand->at = tower->objective.sites[0];
    } else if (point_inside_border(tower->spear) && bot->habits.banned != VERB_TOOL) {
        errand->urgency = URGENCY_OF_SPEAR;
        errand->at = tower->spear;
    } else {
        return;
    }
    distance_map_fill(&errand->steps, &tower->open, errand->at);
}

/* Each of the goal's tiles reads as (0, 0) once it has been reached. */
static bool is_pending(const struct tower *tower, struct point at)
{
    for (uint32_t i = 0; i < TOWER_SEALS && tower->objective.status != OBJECTIVE_MET; i++) {
        if (point_equal(tower->objective.sites[i], at))
            return true;
    }
    return point_equal(tower->spear, at);
}

static int32_t value_of_objective(const struct tower *tower)
{
    const struct objective_state *const state = &tower->objective;

    if (state->status == OBJECTIVE_ABSENT || state->status == OBJECTIVE_MET)
        return 0;
    if (tower->plan.objective == OBJECTIVE_COLLAPSE)
        return state->status == OBJECTIVE_FAILED ? -VALUE_OF_OBJECTIVE : 0;

    const int32_t lost =
        tower->plan.objective == OBJECTIVE_SEALS
            ? VALUE_OF_SEAL * state->left
            : VALUE_OF_FLAME * (tower_rules_of(tower)->lantern_flame - state->left);

    return -lost - (state->status == OBJECTIVE_FAILED ? VALUE_OF_OBJECTIVE / 2 : 0);
}

int32_t value_of_errands(const struct tower *tower, const struct errand *errand)
{
    const int32_t value = (tower->room_turn > ERRAND_PATIENCE ? 0 : value_of_objective(tower)) -
                          VALUE_OF_TOOL_KILL * tower->tool_wait;

    if (errand->urgency == 0 || !is_pending(tower, errand->at))
        return value;

    const int32_t steps = distance_at(&errand->steps, tower->player);

    return value - errand->urgency * (steps < GRID_WIDTH ? steps : GRID_WIDTH);
}
