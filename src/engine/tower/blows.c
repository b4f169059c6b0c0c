/*
 * Landing the marks. All that are due are fixed before the first lands, and nobody moves until the
 * last has, so that enemies who hit each other never change what hits the player.
 */
#include "engine/tower/turn.h"

/* A mirror spends a full charge to send a laser back, and is good for all that land with it. */
static void hit_player(struct turn *turn, const struct mark *mark, struct attacker by)
{
    struct tower *const tower = turn->tower;

    if (mark->kind != MARK_LASER || turn->mirror < FULL_CHARGE) {
        combat_hurt_player(turn, by, mark->damage);
        return;
    }
    tower->charge = 0;
    TELL(turn, .kind = EVENT_REFLECT, .detail = MARK_LASER, .to = tower->player);
    combat_hurt_enemy(turn, &tower->enemies[mark->id], turn_player(turn),
                      tower->traits[TRAIT_REFLECT_DAMAGE]);
}

static void land(struct turn *turn, const struct mark *mark)
{
    struct tower *const tower = turn->tower;
    const bool by_enemy = subject_is_tower_enemy(mark->source);
    const struct attacker by = {mark->source, mark->id,
                                by_enemy ? tower->enemies[mark->id].at : mark->from};

    TELL(turn, .kind = EVENT_BLOW, .subject = mark->source, .id = mark->id,
         .detail = (uint8_t)mark->kind, .from = mark->from, .to = mark->to, .amount = mark->damage);
    if (tile_set_has(&mark->tiles, tower->player))
        hit_player(turn, mark, by);
    for (uint32_t i = 0; i < tower->urn_count; i++) {
        if (tile_set_has(&mark->tiles, tower->urns[i].at))
            combat_light_urn(turn, tower->urns[i].at);
    }
    /* A pack would otherwise claw itself to death around the player. */
    if (mark->kind == MARK_CLAW)
        return;
    for (uint32_t id = 0; id < tower->enemy_slots; id++) {
        if (tile_set_has(&mark->tiles, tower->enemies[id].at))
            combat_hurt_enemy(turn, &tower->enemies[id], by, mark->damage);
    }
}

/* It ends on the farthest free tile of its lane. Says whether that was against something hard. */
static bool rush(struct turn *turn, struct enemy *enemy)
{
    struct tower *const tower = turn->tower;
    const struct point heading = axes_toward(enemy->at, enemy->target).major;
    struct point to = marks_lane_end(tower, enemy->at, heading);

    while (!point_equal(to, enemy->at) && !tower_free(tower, to))
        to = point_along(to, heading, -1);
    if (!point_equal(to, enemy->at)) {
        TELL_OF(turn, enemy, .kind = EVENT_ENEMY_MOVE, .from = enemy->at, .to = to);
        combat_move(tower, enemy, to);
    }
    return !tower_airy(tower, point_add(to, heading));
}

/* Alone, a Bull is no threat, only a long chase; so then the wall shares the work. */
static void crash(struct turn *turn, struct enemy *bull)
{
    const struct attacker itself = {enemy_subject(bull), turn_id(turn, bull), bull->at};

    if (turn->tower->foes == 1)
        combat_hurt_enemy(turn, bull, itself, (uint32_t)turn->rules->lone_crash_damage);
    if (enemy_present(bull))
        combat_stun(turn, bull, turn->rules->wall_stun);
}

static void follow_through_warden(struct turn *turn, struct enemy *enemy)
{
    struct warden *const warden = &turn->tower->warden;

    if ((tower_warden_patterns(turn->tower) >> PATTERN_RUSH & 1U) != 0)
        rush(turn, enemy);
    warden->beat = (uint8_t)((warden->beat + 1) % WARDEN_BEATS);
    combat_halt(turn, enemy, INTENT_RESTING,
                warden->beat == 0 ? turn->rules->enemies[ENEMY_WARDEN].rest : 0);
}

static void follow_through(struct turn *turn, struct enemy *enemy)
{
    if (enemy->kind == ENEMY_WARDEN) {
        follow_through_warden(turn, enemy);
        return;
    }
    combat_halt(turn, enemy, INTENT_RESTING, turn->rules->enemies[enemy->kind].rest);
    if (enemy->kind == ENEMY_BULL && rush(turn, enemy))
        crash(turn, enemy);
}

static void sweep_burst_urns(struct turn *turn)
{
    struct tower *const tower = turn->tower;
    uint8_t kept = 0;

    for (uint32_t i = 0; i < tower->urn_count; i++) {
        const struct urn urn = tower->urns[i];

        if (urn.lit && (turn->urns_lit >> i & 1U) == 0) {
            tile_set_add(&tower->open, urn.at);
            tile_set_add(&tower->vacant, urn.at);
        } else {
            tower->urns[kept++] = urn;
        }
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
            follow_through(turn, &tower->enemies[id]);
    }
    sweep_burst_urns(turn);
    if (tower->status == STATUS_DEAD)
        TELL(turn, .kind = EVENT_PLAYER_DIED, .subject = tower->killer, .to = tower->player);
    else if (turn->player_hurt)
        relics_fire(turn, TRIGGER_HURT, tower->player);
}
