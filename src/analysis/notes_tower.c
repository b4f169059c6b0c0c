/* What is noted of the tower alone: its rooms, the moves of a fight, and relics. */
#include "analysis/notes.h"

static void enter(struct visit *visit, const struct game *game)
{
    visit->role = game->tower.plan.role;
    visit->room = game->tower.room;
}

static bool turn(struct notes *notes, const struct game *game, enum action action)
{
    const struct tower *tower = &game->tower;
    uint32_t *measures = notes->measures;

    if (!tower_fighting(tower))
        return false;
    measures[MEASURE_MOPPING_TURNS] += tower_mopping_up(tower);
    measures[MEASURE_DASHES] += action_is_dash(action);
    measures[MEASURE_LIGHT_ATTACKS] +=
        action_is_step(action) && tower_step_attacks(tower, action_direction(action));
    measures[MEASURE_CHARGES] += action == ACTION_CHARGE;
    measures[MEASURE_SLAMS] += action == ACTION_SLAM;
    measures[MEASURE_WAITS] += action == ACTION_WAIT;
    return true;
}

static void end(struct notes *notes, const struct game *game)
{
    notes->relics_met = game->tower.relics_met;
    notes->relics_held = game->tower.relics;
}

const struct notes_class tower_notes = {.enter = enter, .turn = turn, .end = end};
