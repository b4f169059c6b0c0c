/* How each enemy moves, and when it marks. They act in the order of their ids. */
#include "engine/tower/paths.h"
#include "engine/tower/turn.h"

static void walk(struct turn *turn, struct enemy *enemy, struct point to)
{
    if (point_equal(enemy->at, to))
        return;
    TELL_OF(turn, enemy, .kind = EVENT_ENEMY_MOVE, .from = enemy->at, .to = to);
    combat_move(turn->tower, enemy, to);
}

static int32_t range(const struct turn *turn, const struct enemy *enemy)
{
    return point_distance(enemy->at, turn->tower->player);
}

static void approach(struct turn *turn, struct paths *paths, struct enemy *enemy, int32_t steps)
{
    for (; steps > 0 && range(turn, enemy) > 1; steps--)
        walk(turn, enemy, paths_step(paths, enemy->at));
}

static void mark(struct turn *turn, struct enemy *enemy, enum mark_kind kind)
{
    combat_halt(turn, enemy, INTENT_MARKING, turn->rules->enemies[enemy->kind].warning);
    enemy->target = turn->tower->player;
    TELL_OF(turn, enemy, .kind = EVENT_MARK, .from = enemy->at, .to = enemy->target,
            .detail = (uint8_t)kind);
}

static bool sees_player(const struct tower *tower, struct point from)
{
    const struct ray ray = ray_through(from, tower->player);

    for (int32_t tiles = point_span(ray.slope) - 1; tiles > 0; tiles--) {
        if (!tower_airy(tower, ray_at(ray, tiles)))
            return false;
    }
    return true;
}

static bool has_lane(const struct tower *tower, struct point from)
{
    if (from.x != tower->player.x && from.y != tower->player.y)
        return false;

    const struct point heading = point_signs(point_between(from, tower->player));

    return point_distance(from, marks_lane_end(tower, from, heading)) >=
           point_distance(from, tower->player);
}

static void hunt_as_wanderer(struct turn *turn, struct paths *paths, struct enemy *enemy)
{
    const bool strides = enemy->elite && range(turn, enemy) > turn->rules->elite_stride_distance;

    approach(turn, paths, enemy, strides ? 2 : 1);
    if (range(turn, enemy) == 1)
        mark(turn, enemy, MARK_CLAW);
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
        point_distance(from, marks_lane_end(tower, from, heading)) >=
            point_distance(from, corner) &&
        has_lane(tower, corner))
        return point_add(from, heading);
    return paths_step(paths, from);
}

/* Two lanes that cross would leave no step and no dash out of both. */
static bool would_cross_lanes(const struct tower *tower, const struct enemy *bull)
{
    for (uint32_t id = 0; id < tower->enemy_slots; id++) {
        const struct enemy *const other = &tower->enemies[id];

        if (other->kind == ENEMY_BULL && other->intent == INTENT_MARKING &&
            (other->at.x == other->target.x) != (bull->at.x == tower->player.x))
            return true;
    }
    return false;
}

static void hunt_as_bull(struct turn *turn, struct paths *paths, struct enemy *enemy)
{
    if (!has_lane(turn->tower, enemy->at))
        walk(turn, enemy, line_up(turn->tower, paths, enemy->at));
    if (has_lane(turn->tower, enemy->at) && !would_cross_lanes(turn->tower, enemy))
        mark(turn, enemy, MARK_RUSH);
}

static void back_away(struct turn *turn, struct enemy *enemy)
{
    struct point choices[DIRECTION_COUNT];
    const uint32_t count = paths_choices(turn->tower, enemy->at, choices);

    if (count > 0 && point_distance(choices[count - 1], turn->tower->player) > range(turn, enemy))
        walk(turn, enemy, choices[count - 1]);
}

/* With nobody left to hide behind it closes in, which spares the player a chase. */
static void keep_distance(struct turn *turn, struct paths *paths, struct enemy *enemy)
{
    if (range(turn, enemy) > turn->rules->shooter_distance || tower_mopping_up(turn->tower))
        approach(turn, paths, enemy, 1);
    else if (range(turn, enemy) < turn->rules->shooter_distance)
        back_away(turn, enemy);
}

static void hunt_as_shooter(struct turn *turn, struct paths *paths, struct enemy *enemy)
{
    if ((turn->attacked & turn_bit(turn, enemy)) != 0)
        keep_distance(turn, paths, enemy);
    else if (sees_player(turn->tower, enemy->at))
        mark(turn, enemy, MARK_BOLT);
    else
        approach(turn, paths, enemy, 1);
}

static void hunt_as_sniper(struct turn *turn, struct enemy *enemy)
{
    if (enemy->elite || sees_player(turn->tower, enemy->at))
        mark(turn, enemy, MARK_LASER);
}

static void hunt_as_warden(struct turn *turn, struct paths *paths, struct enemy *enemy)
{
    static const enum mark_kind kinds[PATTERN_COUNT] = {MARK_CLAW, MARK_RUSH, MARK_BOLT,
                                                        MARK_LASER};
    const uint32_t patterns = tower_warden_patterns(turn->tower);

    approach(turn, paths, enemy, turn->rules->warden_stride);
    for (enum pattern pattern = 0; pattern < PATTERN_COUNT; pattern++) {
        if ((patterns >> pattern & 1U) != 0)
            mark(turn, enemy, kinds[pattern]);
    }
}

static void hunt(struct turn *turn, struct paths *paths, struct enemy *enemy)
{
    switch (enemy->kind) {
    case ENEMY_WANDERER:
        hunt_as_wanderer(turn, paths, enemy);
        break;
    case ENEMY_BULL:
        hunt_as_bull(turn, paths, enemy);
        break;
    case ENEMY_SHOOTER:
        hunt_as_shooter(turn, paths, enemy);
        break;
    case ENEMY_SNIPER:
        hunt_as_sniper(turn, enemy);
        break;
    default:
        hunt_as_warden(turn, paths, enemy);
        break;
    }
}

void hunt_all(struct turn *turn)
{
    struct paths paths;

    paths_begin(&paths, turn->tower);
    for (uint32_t id = 0; id < turn->tower->enemy_slots; id++) {
        struct enemy *const enemy = &turn->tower->enemies[id];

        if (enemy->intent == INTENT_GONE)
            continue;
        if (enemy->timer > 0 && ((turn->halted >> id & 1U) != 0 || --enemy->timer > 0))
            continue;
        if (enemy->intent == INTENT_ARRIVING) {
            arrivals_enter(turn, enemy);
        } else {
            enemy->intent = INTENT_HUNTING;
            hunt(turn, &paths, enemy);
        }
    }
}
