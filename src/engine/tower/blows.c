/*
 * Landing the marks. All that are due are fixed before the first lands, and nobody moves until the
 * last has, so that enemies who hit each other never change what hits the player.
 */
#include "engine/tower/turn.h"

/* Reflecting a laser uses up a full charge, and reflects every laser that lands in this turn. */
static void hit_player(struct turn *turn, const struct mark *mark, struct attacker by)
{
    struct tower *const tower = turn->tower;

    if (mark->kind != MARK_LASER || turn->mirror < FULL_CHARGE) {
        combat_hurt_player(turn, by, mark->damage);
        return;
    }
    tower->charge = 0;
    EMIT(turn, .kind = EVENT_REFLECT, .detail = MARK_LASER, .to = tower->player);
    combat_hurt_enemy(turn, &tower->enemies[mark->id], turn_player(turn),
                      tower->traits[TRAIT_REFLECT_DAMAGE]);
}

static void land(struct turn *turn, const struct mark *mark)
{
    struct tower *const tower = turn->tower;
    const bool by_enemy = subject_is_tower_enemy(mark->source);
    const struct attacker by = {mark->source, mark->id,
                                by_enemy ? tower->enemies[mark->id].at : mark->from};

    if (mark->kind == MARK_HATCH)
        return;
    EMIT(turn, .kind = EVENT_BLOW, .subject = mark->source, .id = mark->id,
         .detail = (uint8_t)mark->kind, .from = mark->from, .to = mark->to, .amount = mark->damage);
    if (tile_set_has(&mark->tiles, tower->player))
        hit_player(turn, mark, by);
    for (uint32_t i = 0; i < tower->urn_count; i++) {
        if (tile_set_has(&mark->tiles, tower->urns[i].at))
            combat_light_urn(turn, tower->urns[i].at);
    }
    if (mark->kind == MARK_BURST)
        tower->webs = tile_set_without(&tower->webs, &mark->tiles);
    for (uint32_t id = 0; id < tower->enemy_slots; id++) {
        if (mark_hits_enemy(mark, tower, id))
            combat_hurt_enemy(turn, &tower->enemies[id], by,
                              (uint32_t)mark->damage + mark->extra_damage);
    }
}

static void end_attack(struct turn *turn, struct enemy *enemy)
{
    const struct enemy_rules *const row = &turn->rules->enemies[enemy->kind];

    combat_halt(turn, enemy, INTENT_RESTING, row->rest);
    if (row->class->after_attack != NULL)
        row->class->after_attack(turn, enemy);
}

static void remove_burst_urns(struct turn *turn)
{
    struct tower *const tower = turn->tower;
    uint8_t kept = 0;

    for (uint32_t i = 0; i < tower->urn_count; i++) {
        const struct urn urn = tower->urns[i];

        if (urn.lit && (turn->urns_lit >> i & 1U) == 0)
            tower_open_tile(tower, urn.at);
        else
            tower->urns[kept++] = urn;
    }
    tower->urn_count = kept;
}

void blows_land(struct turn *turn)
{
    struct tower *const tower = turn->tower;
    struct marks marks;

    for (uint32_t id = 0; id < tower->enemy_slots; id++) {
        if (tower->enemies[id].intent == INTENT_MARKING && tower->enemies[id].timer == 1)
            turn->attacked |= UINT32_C(1) << id;
    }
    turn->mirror = tower->traits[TRAIT_REFLECT_DAMAGE] > 0 ? tower->charge : 0;
    marks_due(turn, &marks);
    bolts_fly(turn);
    for (uint32_t i = 0; i < marks.count; i++)
        land(turn, &marks.list[i]);
    for (uint32_t id = 0; turn->attacked >> id != 0; id++) {
        if ((turn->attacked >> id & 1U) != 0 && tower->enemies[id].intent == INTENT_MARKING)
            end_attack(turn, &tower->enemies[id]);
    }
    remove_burst_urns(turn);
    if (tower->status == STATUS_DEAD)
        EMIT(turn, .kind = EVENT_PLAYER_DIED, .subject = tower->killer, .to = tower->player);
    else if (turn->player_hurt)
        relics_fire(turn, TRIGGER_HURT, tower->player);
}
