/* What all bosses share: phases, and the pillars of their rooms. */
#include "engine/tower/turn.h"

bool boss_next_phase(struct turn *turn, struct enemy *boss)
{
    struct boss_fight *const fight = &turn->tower->boss;

    if (fight->phase == BOSS_PHASES - 1)
        return false;

    const struct enemy_rules *const row = &turn->rules->enemies[boss->kind];
    const struct boss_phase *const phase = &row->class->phases[++fight->phase];

    fight->beat = 0;
    turn->phase_began = true;
    boss->hp = (uint8_t)row->hp;
    EMIT_ABOUT(turn, boss, .kind = EVENT_PHASE, .to = boss->at, .amount = fight->phase + 1U);
    tool_recharge(turn, turn->tower->tool_wait);
    if (phase->begin != NULL)
        phase->begin(turn, boss);
    return true;
}

void boss_rally(struct turn *turn, struct enemy *boss)
{
    turn->tower->boss.pillar_timer = (uint8_t)turn->rules->pillar_warning;
    combat_halt(turn, boss, INTENT_RESTING, turn->rules->warden_rally);
}

void boss_rally_and_call(struct turn *turn, struct enemy *boss)
{
    boss_rally(turn, boss);
    arrivals_call(turn, turn->rules->warden_calls, ENEMY_WANDERER, false);
}

void boss_dismiss_servants(struct turn *turn, struct enemy *boss)
{
    (void)boss;
    for (uint32_t id = 0; id < turn->tower->enemy_slots; id++) {
        if (enemy_present(&turn->tower->enemies[id]))
            combat_remove(turn->tower, &turn->tower->enemies[id]);
    }
}

/* A pillar does not rise under anybody. */
void boss_shuffle_pillars(struct turn *turn)
{
    struct tower *const tower = turn->tower;
    struct boss_fight *const fight = &tower->boss;

    if (turn->phase_began || --fight->pillar_timer > 0)
        return;
    for (uint32_t i = 0; i < TOWER_PILLARS_MAX; i++) {
        const struct point sunk = fight->pillars[fight->pillars_risen][i];

        if (point_inside_border(sunk) && tower_terrain_at(tower, sunk) == TERRAIN_WALL)
            tower_open_tile(tower, sunk);
    }
    for (uint32_t i = 0; i < TOWER_PILLARS_MAX; i++) {
        const struct point risen = fight->pillars[fight->phase][i];

        if (tower_free(tower, risen)) {
            tile_set_remove(&tower->open, risen);
            tile_set_remove(&tower->vacant, risen);
        }
    }
    fight->pillars_risen = fight->phase;
    EMIT(turn, .kind = EVENT_PILLARS, .subject = enemy_kind_subject(tower->plan.boss, false));
}
