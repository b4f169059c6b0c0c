/* The player's verbs. */
#include "engine/tower/turn.h"

/* How far the Runner's feat has come. */
enum chain {
    CHAIN_NONE,
    CHAIN_DASHED,
    CHAIN_KILLED,
};

/* The enemy that a player who steps to `to` will lunge at, or NO_ENEMY. */
static uint32_t lunge_target(const struct tower *tower, struct point to, struct point heading)
{
    for (int32_t tiles = 1; tiles <= tower->traits[TRAIT_LUNGE_REACH]; tiles++) {
        const struct point at = point_along(to, heading, tiles);

        if (!tower_unobstructed(tower, at))
            break;

        const uint32_t id = tower_enemy_at(tower, at);

        if (id != NO_ENEMY)
            return id;
    }
    return NO_ENEMY;
}

bool tower_step_attacks(const struct tower *tower, enum direction direction)
{
    const struct point to = point_step(tower->player, direction);

    return tile_set_has(&tower->open, to) &&
           (!tile_set_has(&tower->vacant, to) ||
            lunge_target(tower, to, direction_offset(direction)) != NO_ENEMY);
}

/* In tiles; 0 when there is nowhere to land. */
static int32_t dash_length(const struct tower *tower, struct point heading)
{
    int32_t length = 0;

    for (int32_t tiles = 1; tiles <= tower->traits[TRAIT_DASH_RANGE]; tiles++) {
        const struct point at = point_along(tower->player, heading, tiles);

        if (tile_set_has(&tower->vacant, at))
            length = tiles;
        else if (!tile_set_has(&tower->gaps, at) &&
                 !(tile_set_has(&tower->open, at) && tower->traits[TRAIT_DASH_DAMAGE] > 0))
            break;
        if (length == tiles && tile_set_has(&tower->webs, at))
            break;
    }
    return length;
}

static enum refusal step_refusal(const struct tower *tower, struct point to)
{
    if (tile_set_has(&tower->open, to))
        return REFUSAL_NONE;

    const enum terrain terrain = tower_terrain_at(tower, to);

    if (terrain == TERRAIN_GAP)
        return REFUSAL_GAP;
    if (terrain == TERRAIN_URN && tower_fighting(tower))
        return REFUSAL_NONE;
    return tower_item_at(tower, to) != NULL ? REFUSAL_DOOR_SHUT : REFUSAL_WALL;
}

static enum refusal dash_refusal(const struct tower *tower, enum direction direction)
{
    if (tower->dash_wait > 0)
        return REFUSAL_DASH_NOT_READY;
    if (tile_set_has(&tower->webs, tower->player))
        return REFUSAL_WEBBED;
    return dash_length(tower, direction_offset(direction)) > 0 ? REFUSAL_NONE : REFUSAL_NO_LANDING;
}

enum refusal tower_refusal(const struct tower *tower, enum action action)
{
    if (tower->status != STATUS_PLAYING)
        return REFUSAL_NOT_PLAYING;
    if (action_is_step(action))
        return step_refusal(tower, point_step(tower->player, action_direction(action)));
    if (action_is_dash(action))
        return dash_refusal(tower, action_direction(action));
    if (action_is_use(action))
        return tool_refusal(tower, action_direction(action));
    switch (action) {
    case ACTION_CHARGE:
        return tower->charge < tower->traits[TRAIT_CHARGE_LEVELS] ? REFUSAL_NONE
                                                                  : REFUSAL_FULLY_CHARGED;
    case ACTION_SLAM:
        return tower->charge > 0 ? REFUSAL_NONE : REFUSAL_NO_CHARGE;
    case ACTION_WAIT:
        return REFUSAL_NONE;
    case ACTION_TAKE:
        return tower_take_refusal(tower, tower_item_at(tower, tower->player));
    default:
        return REFUSAL_NOT_IN_MODE;
    }
}

static uint32_t light_damage(const struct tower *tower, struct point at, struct point heading,
                             bool lunge)
{
    const uint8_t *const traits = tower->traits;
    const uint32_t id = tower_enemy_at(tower, at);

    if (id == NO_ENEMY)
        return traits[TRAIT_LIGHT_DAMAGE];

    const struct enemy *const enemy = &tower->enemies[id];
    const struct point behind = point_along(at, heading, enemy->large ? 2 : 1);

    return (
        uint32_t)(traits[TRAIT_LIGHT_DAMAGE] + (lunge ? traits[TRAIT_LUNGE_BONUS] : 0) +
                  (enemy->intent == INTENT_STUNNED ? traits[TRAIT_STUNNED_BONUS] : 0) +
                  (enemy->intent == INTENT_MARKING ? traits[TRAIT_MARKING_BONUS] : 0) +
                  (tower->chain == CHAIN_DASHED ? traits[TRAIT_DASHED_BONUS] : 0) +
                  (enemy->hp == tower_enemy_max_hp(tower, enemy) ? traits[TRAIT_UNHURT_BONUS] : 0) +
                  (tile_set_has(&tower->vacant, behind) ? 0 : traits[TRAIT_CORNERED_BONUS]));
}

static void strike_tiles(struct turn *turn, struct point at, struct point heading, bool lunge)
{
    const uint8_t *const traits = turn->tower->traits;
    const struct attacker player = turn_player(turn);

    for (int32_t behind = 0; behind <= (lunge ? traits[TRAIT_LUNGE_PIERCE] : 0); behind++) {
        const struct point tile = point_along(at, heading, behind);

        combat_poke(turn, tile, heading, light_damage(turn->tower, tile, heading, lunge));
        if (!tower_unobstructed(turn->tower, tile))
            break;
    }
    if (traits[TRAIT_SWEEP_DAMAGE] == 0)
        return;
    for (int32_t side = -1; side <= 1; side += 2) {
        combat_hit_tile(turn, point_along(at, point_sideways(heading), side), player,
                        traits[TRAIT_SWEEP_DAMAGE]);
    }
}

static void light_attack(struct turn *turn, struct point at, struct point heading, bool lunge)
{
    turn->tower->charge = 0;
    EMIT(turn, .kind = EVENT_ATTACK, .from = turn->tower->player, .to = at, .detail = lunge);
    strike_tiles(turn, at, heading, lunge);
    relics_fire(turn, TRIGGER_LIGHT_HIT, at);
    if (lunge)
        relics_fire(turn, TRIGGER_LUNGE, at);
    if (turn->kills > 0) {
        build_ready_dash(turn);
        relics_fire(turn, TRIGGER_LIGHT_KILL, at);
    }
}

static void step(struct turn *turn, struct point heading)
{
    struct tower *const tower = turn->tower;
    const struct point to = point_add(tower->player, heading);

    if (!tile_set_has(&tower->vacant, to)) {
        light_attack(turn, to, heading, false);
        return;
    }
    EMIT(turn, .kind = EVENT_MOVE, .from = tower->player, .to = to);
    tile_set_remove(&tower->webs, tower->player);
    tower->player = to;
    if (tower->traits[TRAIT_STEP_KEEPS_CHARGE] == 0)
        tower->charge = 0;

    const uint32_t id = lunge_target(tower, to, heading);

    if (id != NO_ENEMY)
        light_attack(turn, enemy_nearest_tile(&tower->enemies[id], to), heading, true);
}

/* Finding the marks is slow, so this asks only for a relic that wants to know. */
static bool is_dodging(const struct tower *tower)
{
    if ((tower->triggers >> TRIGGER_DODGE & 1U) == 0)
        return false;

    const struct tile_set danger = tower_danger(tower);

    return tile_set_has(&danger, tower->player) && !tile_set_has(&tower->spikes, tower->player);
}

static void dash(struct turn *turn, struct point heading)
{
    struct tower *const tower = turn->tower;
    const struct point from = tower->player;
    const int32_t length = dash_length(tower, heading);
    const bool dodges = is_dodging(tower);
    bool crossed_gap = false;

    tower->player = point_along(from, heading, length);
    tower->dash_wait = tower_fighting(tower) ? tower->traits[TRAIT_DASH_COOLDOWN] : 0;
    EMIT(turn, .kind = EVENT_DASH, .from = from, .to = tower->player);
    for (int32_t tiles = 1; tiles < length; tiles++) {
        const struct point at = point_along(from, heading, tiles);

        tool_pass_over(turn, at);
        crossed_gap |= tile_set_has(&tower->gaps, at);
        combat_hit_tile(turn, at, turn_player(turn), tower->traits[TRAIT_DASH_DAMAGE]);
    }
    if (!tower_fighting(tower))
        return;
    if (crossed_gap)
        relics_fire(turn, TRIGGER_GAP_CROSSED, tower->player);
    relics_fire(turn, TRIGGER_DASH, tower->player);
    relics_fire(turn, TRIGGER_DASH_AT_ENEMY, point_add(tower->player, heading));
    if (dodges)
        relics_fire(turn, TRIGGER_DODGE, from);
    relics_fire(turn, TRIGGER_DASH_AWAY, from);
}

static void slam_enemy(struct turn *turn, struct enemy *enemy, bool full)
{
    const uint8_t *const traits = turn->tower->traits;
    const int32_t damage =
        traits[full ? TRAIT_FULL_SLAM_DAMAGE : TRAIT_WEAK_SLAM_DAMAGE] -
        traits[TRAIT_SLAM_FALLOFF] * (point_span(tower_offset_to(turn->tower, enemy)) - 1);

    combat_hurt_enemy(turn, enemy, turn_player(turn), (uint32_t)(damage > 0 ? damage : 0));
    combat_cancel(turn, enemy);
    if (enemy_present(enemy) && (!full || traits[TRAIT_FULL_SLAM_PUSHES] > 0))
        combat_push(turn, enemy, point_signs(tower_offset_to(turn->tower, enemy)));
    if (enemy_present(enemy) && traits[TRAIT_SLAM_STUN] > 0)
        combat_stun(turn, enemy, traits[TRAIT_SLAM_STUN]);
}

static void slam_between(struct turn *turn, int32_t nearest, int32_t farthest, bool full)
{
    struct tower *const tower = turn->tower;

    for (uint32_t id = 0; id < tower->enemy_slots; id++) {
        struct enemy *const enemy = &tower->enemies[id];
        const int32_t span = point_span(tower_offset_to(tower, enemy));

        if (enemy_present(enemy) && span >= nearest && span <= farthest)
            slam_enemy(turn, enemy, full);
    }
}

static void slam(struct turn *turn)
{
    struct tower *const tower = turn->tower;
    const bool full = tower->charge >= FULL_CHARGE;
    const uint8_t reach = full ? tower->traits[TRAIT_FULL_SLAM_REACH] : 1;

    EMIT(turn, .kind = EVENT_SLAM, .from = tower->player, .to = tower->player,
         .amount = tower->charge, .detail = reach);
    tower->charge = 0;
    tower->slammed_here = true;
    for (uint32_t i = 0; i < tower->urn_count; i++) {
        if (point_span(point_between(tower->player, tower->urns[i].at)) <= reach)
            combat_light_urn(turn, tower->urns[i].at);
    }
    /* A slam that fades hits its outer ring first, which makes room to push the inner one. */
    for (int32_t ring = reach; ring > 0 && tower->traits[TRAIT_SLAM_FALLOFF] > 0; ring--)
        slam_between(turn, ring, ring, full);
    if (tower->traits[TRAIT_SLAM_FALLOFF] == 0)
        slam_between(turn, 1, reach, full);
    if (full)
        relics_fire(turn, TRIGGER_FULL_SLAM, tower->player);
    relics_fire(turn, TRIGGER_SLAM, tower->player);
    if (turn->kills > 0)
        relics_fire(turn, TRIGGER_SLAM_KILL, tower->player);
    if (turn->kills >= (uint32_t)turn->rules->feat_slam_kills)
        build_earn_kit(turn, KIT_BREAKER);
}

static void charge(struct turn *turn)
{
    build_charge(turn, turn->tower->traits[TRAIT_CHARGE_RATE]);
    relics_fire(turn, TRIGGER_CHARGE, turn->tower->player);
}

static void follow_chain(struct turn *turn, enum action action)
{
    struct tower *const tower = turn->tower;

    if (action_is_dash(action)) {
        if (tower->chain == CHAIN_KILLED)
            build_earn_kit(turn, KIT_RUNNER);
        tower->chain = CHAIN_DASHED;
    } else {
        tower->chain = tower->chain == CHAIN_DASHED && turn->kills > 0 ? CHAIN_KILLED : CHAIN_NONE;
    }
}

void player_act(struct turn *turn, enum action action)
{
    struct tower *const tower = turn->tower;

    if (tower->dash_wait > 0)
        tower->dash_wait--;
    if (action_is_step(action))
        step(turn, direction_offset(action_direction(action)));
    else if (action_is_dash(action))
        dash(turn, direction_offset(action_direction(action)));
    else if (action == ACTION_CHARGE)
        charge(turn);
    else if (action_is_use(action))
        tool_use(turn, action_direction(action));
    else if (action == ACTION_WAIT)
        relics_fire(turn, TRIGGER_WAIT, tower->player);
    else if (action == ACTION_SLAM)
        slam(turn);
    else if (action == ACTION_TAKE)
        items_take(turn, tower_item_at(tower, tower->player));
    follow_chain(turn, action);
    tool_pass_over(turn, tower->player);
    objective_after_action(turn);
}
