/* The Bull lines up with the player and rushes, and a wall stuns it. */
#include "engine/tower/enemies/hunt.h"

static bool has_lane(const struct tower *tower, struct point from)
{
    if (from.x != tower->player.x && from.y != tower->player.y)
        return false;

    const struct point heading = point_signs(point_between(from, tower->player));

    return point_distance(from, lane_end(tower, from, heading)) >=
           point_distance(from, tower->player);
}

static struct point line_up(const struct tower *tower, struct paths *paths, struct point from)
{
    struct point choices[DIRECTION_COUNT];
    const uint32_t count = paths_choices(tower, from, choices);
    const struct point offset = point_between(from, tower->player);

    for (uint32_t i = 0; i < count; i++) {
        if (has_lane(tower, choices[i]))
            return choices[i];
    }

    /* The nearest tile on the player's row or column, if it has a lane and a straight way there. */
    const struct point corner = abs(offset.x) < abs(offset.y) ? point_at(tower->player.x, from.y)
                                                              : point_at(from.x, tower->player.y);
    const struct point heading = point_signs(point_between(from, corner));

    if (!point_equal(corner, from) && tower_free(tower, point_add(from, heading)) &&
        point_distance(from, lane_end(tower, from, heading)) >= point_distance(from, corner) &&
        has_lane(tower, corner))
        return point_add(from, heading);
    return paths_step(paths, from);
}

/* Two lanes that cross would leave no step and no dash out of both. */
static bool would_cross_lanes(const struct tower *tower, const struct enemy *bull)
{
    for (uint32_t id = 0; id < tower->enemy_slots; id++) {
        const struct enemy *const other = &tower->enemies[id];

        if (other->kind == bull->kind && other->intent == INTENT_MARKING &&
            (other->at.x == other->target.x) != (bull->at.x == tower->player.x))
            return true;
    }
    return false;
}

static void hunt(struct turn *turn, struct paths *paths, struct enemy *enemy)
{
    if (!has_lane(turn->tower, enemy->at))
        hunt_walk(turn, enemy, line_up(turn->tower, paths, enemy->at));
    if (has_lane(turn->tower, enemy->at) && !would_cross_lanes(turn->tower, enemy))
        hunt_mark(turn, enemy, MARK_RUSH);
}

static void mark(const struct marker *marker, const struct enemy *enemy)
{
    shape_rush(marker, enemy->target, 1);
}

/* A lone Bull is no threat, only a long chase. To shorten that, the wall hurts it too. */
static void rush(struct turn *turn, struct enemy *bull)
{
    if (!hunt_rush(turn, bull))
        return;

    const struct attacker itself = {enemy_subject(bull), turn_id(turn, bull), bull->at};

    if (turn->tower->enemy_count == 1)
        combat_hurt_enemy(turn, bull, itself, (uint32_t)turn->rules->lone_crash_damage);
    if (enemy_present(bull))
        combat_stun(turn, bull, turn->rules->wall_stun);
}

const struct enemy_class bull_class = {
    .hunt = hunt,
    .mark = mark,
    .after_attack = rush,
    .braces = true,
};
