/* Relics that answer a trigger with an effect. */
#include "engine/tower/turn.h"

static bool within(struct point centre, struct point at, enum effect effect)
{
    if (effect == EFFECT_HIT_BESIDE)
        return point_distance(centre, at) == 1;
    if (effect == EFFECT_HIT_LINES)
        return centre.x == at.x || centre.y == at.y;
    if (effect == EFFECT_HIT_AROUND || effect == EFFECT_STUN_AROUND || effect == EFFECT_PUSH_AROUND)
        return point_span(point_between(centre, at)) == 1;
    return point_equal(centre, at);
}

static bool affects(const struct tower *tower, const struct perk *relic, const struct enemy *enemy,
                    struct point at)
{
    return enemy_present(enemy) && within(at, enemy_nearest_tile(enemy, at), relic->effect) &&
           (relic->effect != EFFECT_CANCEL || combat_can_cancel(tower, enemy));
}

/* A relic that would change nothing does not fire, and so may still fire later in the turn. */
static bool would_act(const struct tower *tower, const struct perk *relic, struct point at)
{
    switch (relic->effect) {
    case EFFECT_CHARGE:
        return tower->charge < tower->traits[TRAIT_CHARGE_LEVELS];
    case EFFECT_READY_DASH:
        return tower->dash_wait > 0;
    case EFFECT_HEAL:
        return tower->hp < tower->max_hp;
    case EFFECT_WARD:
        return tower->ward < relic->amount;
    case EFFECT_URN:
        return tool_has_room_for_urn(tower, at);
    case EFFECT_READY_TOOL:
        return tower->tool_wait > 0;
    case EFFECT_PARRY:
        return true;
    default:
        for (uint32_t id = 0; id < tower->enemy_slots; id++) {
            if (affects(tower, relic, &tower->enemies[id], at))
                return true;
        }
        return false;
    }
}

static void act_on_enemies(struct turn *turn, const struct perk *relic, struct point at)
{
    const struct attacker by = {.subject = SUBJECT_PLAYER, .at = at};

    for (uint32_t id = 0; id < turn->tower->enemy_slots; id++) {
        struct enemy *const enemy = &turn->tower->enemies[id];

        if (!affects(turn->tower, relic, enemy, at))
            continue;
        if (relic->effect == EFFECT_CANCEL)
            combat_cancel(turn, enemy);
        else if (relic->effect == EFFECT_STUN || relic->effect == EFFECT_STUN_AROUND)
            combat_stun(turn, enemy, relic->amount);
        else if (relic->effect == EFFECT_PUSH || relic->effect == EFFECT_PUSH_AROUND)
            combat_push(turn, enemy, point_signs(tower_offset_to(turn->tower, enemy)));
        else
            combat_hurt_enemy(turn, enemy, by, (uint32_t)relic->amount);
    }
}

static void act(struct turn *turn, const struct perk *relic, struct point at)
{
    switch (relic->effect) {
    case EFFECT_CHARGE:
        build_charge(turn, (uint32_t)relic->amount);
        break;
    case EFFECT_READY_DASH:
        build_ready_dash(turn);
        break;
    case EFFECT_HEAL:
        build_heal(turn, (uint32_t)relic->amount);
        break;
    case EFFECT_WARD:
        turn->tower->ward = (uint8_t)relic->amount;
        break;
    case EFFECT_URN:
        tool_set_down_urn(turn, at, 0);
        break;
    case EFFECT_READY_TOOL:
        tool_recharge(turn, (uint32_t)relic->amount);
        break;
    case EFFECT_PARRY:
        turn->player_spared = true;
        break;
    default:
        act_on_enemies(turn, relic, at);
        break;
    }
}

void relics_fire(struct turn *turn, enum trigger trigger, struct point at)
{
    if ((turn->tower->triggers >> trigger & 1U) == 0)
        return;
    for (uint8_t id = 0; id < turn->rules->relic_count; id++) {
        const struct perk *const relic = &turn->rules->relics[id];

        if (relic->trigger != trigger || !tower_holds(turn->tower, id) ||
            relic_set_has(&turn->relics_fired, id) || !would_act(turn->tower, relic, at))
            continue;
        relic_set_add(&turn->relics_fired, id);
        EMIT(turn, .kind = EVENT_RELIC_FIRED, .detail = id, .to = at);
        act(turn, relic, at);
    }
}
