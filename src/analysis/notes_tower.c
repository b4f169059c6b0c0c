/* What is noted of the tower alone: its rooms, the moves of a fight, and relics. */
#include "analysis/notes.h"

static void enter(struct visit *visit, const struct game *game)
{
    visit->role = game->tower.plan.role;
    visit->room = game->tower.room;
    visit->objective = game->tower.plan.objective;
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
    measures[MEASURE_TOOL_USES] += action_is_use(action);
    measures[MEASURE_CROWD_TURNS] += tower->plan.role != ROOM_BOSS;
    measures[MEASURE_LONE_TURNS] += tower->plan.role != ROOM_BOSS && tower->enemy_count == 1;
    return true;
}

static void count_shown(uint32_t *measures, const struct tower *tower)
{
    const struct tower_rules *const rules = tower_rules_of(tower);

    for (uint32_t entry = 0; entry < rules->roster.count; entry++) {
        const enum enemy_kind kind = rules->roster.kinds[entry];

        measures[MEASURE_KINDS_SHOWN] += tower_has_met(tower, enemy_kind_subject(kind, false)) ||
                                         tower_has_met(tower, enemy_kind_subject(kind, true));
    }
    for (uint32_t relic = 0; relic < rules->relic_count; relic++)
        measures[MEASURE_RELICS_SHOWN] += relic_set_has(&tower->relics_met, relic);
    measures[MEASURE_KINDS] = rules->roster.count;
    measures[MEASURE_RELICS] = rules->relic_count;
}

static void end(struct notes *notes, const struct game *game)
{
    notes->relics_met = game->tower.relics_met;
    notes->relics_held = game->tower.relics;
    notes->boss = game->tower.summit;
    if (tower_has_tools(tower_rules_of(&game->tower)))
        notes->first_tool = plan_tool(&game->tower.layout, 0).which;
    if (game->tower.plan.role == ROOM_BOSS)
        count_shown(notes->measures, &game->tower);
}

const struct notes_class tower_notes = {.enter = enter, .turn = turn, .end = end};
