/* The Warden's phases and pillars. */
#include "engine/tower/turn.h"

enum {
    CALLING_PHASE = 1,
};

bool warden_rally(struct turn *turn, struct enemy *warden)
{
    struct warden *const state = &turn->tower->warden;
    const struct enemy_rules *const row = &turn->rules->enemies[ENEMY_WARDEN];

    if (state->phase == WARDEN_PHASES - 1)
        return false;
    state->phase++;
    state->beat = 0;
    state->pillar_timer = (uint8_t)turn->rules->pillar_warning;
    turn->phase_began = true;
    warden->hp = (uint8_t)row->hp;
    combat_halt(turn, warden, INTENT_RESTING, turn->rules->warden_rally);
    TELL_OF(turn, warden, .kind = EVENT_PHASE, .to = warden->at, .amount = state->phase + 1U);
    if (state->phase == CALLING_PHASE)
        arrivals_call(turn, turn->rules->warden_calls, false);
    return true;
}

void warden_dismiss_servants(struct turn *turn)
{
    for (uint32_t id = 0; id < turn->tower->enemy_slots; id++) {
        if (enemy_present(&turn->tower->enemies[id]))
            combat_remove(turn->tower, &turn->tower->enemies[id]);
    }
}

/* A pillar does not rise under anybody. */
void warden_shuffle_pillars(struct turn *turn)
{
    struct tower *const tower = turn->tower;
    struct warden *const state = &tower->warden;

    if (turn->phase_began || --state->pillar_timer > 0)
        return;
    for (uint32_t i = 0; i < TOWER_PILLARS_MAX; i++) {
        const struct point sunk = state->pillars[state->pillars_risen][i];

        if (point_inside_border(sunk) && !tile_set_has(&tower->open, sunk)) {
            tile_set_add(&tower->open, sunk);
            tile_set_add(&tower->vacant, sunk);
        }
    }
    for (uint32_t i = 0; i < TOWER_PILLARS_MAX; i++) {
        const struct point risen = state->pillars[state->phase][i];

        if (tower_free(tower, risen)) {
            tile_set_remove(&tower->open, risen);
            tile_set_remove(&tower->vacant, risen);
        }
    }
    state->pillars_risen = state->phase;
    TELL(turn, .kind = EVENT_PILLARS, .subject = SUBJECT_WARDEN);
}
