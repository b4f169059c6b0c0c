/* How an enemy leaves a fight, or comes back to it: death, rising again, and flight. */
#include "engine/tower/turn.h"

/* Those who were called have no reason to stay once the room's own enemies are down. */
static void dismiss_called(struct turn *turn)
{
    struct tower *const tower = turn->tower;

    for (uint32_t id = 0; id < tower->enemy_slots; id++) {
        if (enemy_stands(&tower->enemies[id]) && !tower->enemies[id].called)
            return;
    }
    for (struct enemy *it = tower->enemies; it < tower->enemies + tower->enemy_slots; it++) {
        if (enemy_stands(it)) {
            EMIT_ABOUT(turn, it, .kind = EVENT_FLED, .to = it->at);
            combat_remove(tower, it);
        }
    }
}

static void lay_down(struct turn *turn, struct enemy *enemy)
{
    turn->tower->enemy_count--;
    enemy->hp = enemy->regrow_timer = enemy->ally_count = 0;
    combat_halt(turn, enemy, INTENT_FALLEN, turn->rules->rise_turns);
}

void fates_kill(struct turn *turn, struct enemy *enemy, enum subject by, struct point at)
{
    struct tower *const tower = turn->tower;
    const struct enemy_class *const class = tower_enemy_class(tower, enemy);
    const bool by_player = (by == SUBJECT_PLAYER || by == SUBJECT_GAP) && enemy_stands(enemy);
    const bool fled = enemy->intent == INTENT_FLEEING;

    EMIT_ABOUT(turn, enemy, .kind = EVENT_ENEMY_DIED, .to = at, .detail = (uint8_t)by);
    tool_recharge(turn, enemy_stands(enemy));
    if (by != SUBJECT_GAP && !enemy->called && tower_has_rising(tower, &tower->plan))
        lay_down(turn, enemy);
    else
        combat_remove(tower, enemy);
    if (fled)
        build_receive(turn,
                      (struct gift){.kind = GIFT_GOLD, .gold = (uint8_t)turn->rules->bounty_gold});
    if (by_player) {
        turn->kills++;
        relics_fire(turn, TRIGGER_KILL, at);
    }
    if (class->after_death != NULL)
        class->after_death(turn, enemy);
    dismiss_called(turn);
}

/* The action that fells an enemy never finishes it too. */
void fates_finish(struct turn *turn, struct enemy *enemy, enum subject by)
{
    if (by != SUBJECT_PLAYER || point_span(tower_offset_to(turn->tower, enemy)) > 1 ||
        (turn->halted & turn_bit(turn, enemy)) != 0)
        return;
    EMIT_ABOUT(turn, enemy, .kind = EVENT_FINISHED, .to = enemy->at);
    combat_remove(turn->tower, enemy);
}

void fates_rise(struct turn *turn, struct enemy *enemy)
{
    turn->tower->enemy_count++;
    enemy->hp = (uint8_t)tower_enemy_max_hp(turn->tower, enemy);
    enemy->intent = INTENT_HUNTING;
    EMIT_ABOUT(turn, enemy, .kind = EVENT_RISE, .to = enemy->at);
}

/* One enemy alone is a chore and no threat, so it gives up: a short race for its gold. */
void fates_rout_last(struct turn *turn)
{
    struct tower *const tower = turn->tower;
    struct enemy *last = NULL;

    if (tower->enemy_count != 1 || turn->rules->flee_turns == 0 || tower->plan.role == ROOM_BOSS ||
        tower_objective_is(tower, OBJECTIVE_SEALS))
        return;
    for (struct enemy *it = tower->enemies; it < tower->enemies + tower->enemy_slots; it++) {
        if (it->intent == INTENT_FALLEN || it->intent == INTENT_FLEEING)
            return;
        if (enemy_stands(it))
            last = it;
    }
    if (last == NULL)
        return;
    last->hp = 1;
    last->regrow_timer = last->ally_count = 0;
    combat_halt(turn, last, INTENT_FLEEING, turn->rules->flee_turns);
    EMIT_ABOUT(turn, last, .kind = EVENT_ROUT, .to = last->at, .amount = last->timer);
}

void fates_escape(struct turn *turn, struct enemy *enemy)
{
    EMIT_ABOUT(turn, enemy, .kind = EVENT_FLED, .to = enemy->at);
    combat_remove(turn->tower, enemy);
    dismiss_called(turn);
}
