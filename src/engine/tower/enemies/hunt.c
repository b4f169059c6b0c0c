/* The enemies' turn, and the moves that their classes share. */
#include "engine/tower/enemies/hunt.h"

#include "engine/array.h"

void hunt_walk(struct turn *turn, struct enemy *enemy, struct point to)
{
    if (point_equal(enemy->at, to))
        return;
    EMIT_ABOUT(turn, enemy, .kind = EVENT_ENEMY_MOVE, .from = enemy->at, .to = to);
    combat_move(turn->tower, enemy, to);
}

int32_t hunt_range(const struct turn *turn, const struct enemy *enemy)
{
    return point_distance(enemy_nearest_tile(enemy, turn->tower->player), turn->tower->player);
}

void hunt_approach(struct turn *turn, struct paths *paths, struct enemy *enemy, int32_t steps)
{
    for (; steps > 0 && hunt_range(turn, enemy) > 1; steps--)
        hunt_walk(turn, enemy,
                  enemy->large ? paths_step_large(turn->tower, enemy)
                               : paths_step(paths, enemy->at));
}

void hunt_back_away(struct turn *turn, struct enemy *enemy)
{
    struct point choices[DIRECTION_COUNT];
    const uint32_t count = paths_choices(turn->tower, enemy->at, choices);

    if (count > 0 &&
        point_distance(choices[count - 1], turn->tower->player) > hunt_range(turn, enemy))
        hunt_walk(turn, enemy, choices[count - 1]);
}

void hunt_toward(struct turn *turn, struct enemy *enemy, struct point goal)
{
    const struct axes toward = axes_toward(enemy->at, goal);
    const struct point major = point_add(enemy->at, toward.major);
    const struct point minor = point_add(enemy->at, toward.minor);

    if (tower_free(turn->tower, major))
        hunt_walk(turn, enemy, major);
    else if (tower_free(turn->tower, minor))
        hunt_walk(turn, enemy, minor);
}

bool hunt_pauses(struct enemy *enemy)
{
    if (enemy->pause == 0)
        return false;
    enemy->pause--;
    return true;
}

void hunt_mark(struct turn *turn, struct enemy *enemy, enum mark_kind kind)
{
    hunt_mark_at(turn, enemy, kind, turn->tower->player);
}

void hunt_mark_at(struct turn *turn, struct enemy *enemy, enum mark_kind kind, struct point target)
{
    combat_halt(turn, enemy, INTENT_MARKING, turn->rules->enemies[enemy->kind].warning);
    enemy->target = target;
    enemy->turned = false;
    EMIT_ABOUT(turn, enemy, .kind = EVENT_MARK, .from = enemy->at, .to = enemy->target,
               .detail = (uint8_t)kind);
}

bool hunt_sees_player(const struct tower *tower, struct point from)
{
    const struct ray ray = ray_through(from, tower->player);

    for (int32_t tiles = point_span(ray.slope) - 1; tiles > 0; tiles--) {
        if (!tower_unobstructed(tower, ray_at(ray, tiles)))
            return false;
    }
    return true;
}

bool hunt_in_line(const struct tower *tower, struct point from, int32_t reach)
{
    return (from.x == tower->player.x || from.y == tower->player.y) &&
           point_distance(from, tower->player) <= reach && hunt_sees_player(tower, from);
}

static bool is_floor_under(const struct tower *tower, const struct enemy *enemy, struct point at)
{
    const uint32_t columns = (enemy->large ? 3U : 1U) << at.x;

    return (tower->open.rows[at.y] & tower->open.rows[at.y + enemy->large] & columns) == columns;
}

bool hunt_rush(struct turn *turn, struct enemy *enemy)
{
    struct tower *const tower = turn->tower;
    const struct point heading =
        axes_toward(enemy_nearest_tile(enemy, enemy->target), enemy->target).major;
    struct point to = enemy->at;

    while (is_floor_under(tower, enemy, point_add(to, heading)))
        to = point_add(to, heading);
    while (!combat_fits(tower, enemy, to))
        to = point_along(to, heading, -1);
    hunt_walk(turn, enemy, to);
    return !tower_unobstructed(tower, point_add(to, heading));
}

void hunt_leap(struct turn *turn, struct enemy *enemy)
{
    static const struct point offsets[] = {{0, 0}, {-1, 0}, {0, -1}, {-1, -1}, {1, 0}, {0, 1}};

    for (uint32_t i = 0; i < COUNT_OF(offsets); i++) {
        const struct point to = point_add(enemy->target, offsets[i]);
        const bool marked = enemy->large || offsets[i].x == 0 || offsets[i].y == 0;

        if (marked && point_inside_border(to) && combat_fits(turn->tower, enemy, to)) {
            hunt_walk(turn, enemy, to);
            return;
        }
    }
}

void hunt_spin(struct tower *tower, struct tile_set tiles)
{
    for (int32_t y = 0; y < GRID_HEIGHT; y++)
        tower->webs.rows[y] |= tiles.rows[y] & tower->open.rows[y] & ~tower->spikes.rows[y];
}

/* Enemies act in the order of their ids. */
void hunt_all(struct turn *turn)
{
    struct paths paths;

    paths_begin(&paths, turn->tower);
    for (uint32_t id = 0; id < turn->tower->enemy_slots && tower_fighting(turn->tower); id++) {
        struct enemy *const enemy = &turn->tower->enemies[id];

        if (enemy->intent == INTENT_GONE)
            continue;
        if (enemy->timer > 0 && ((turn->halted >> id & 1U) != 0 || --enemy->timer > 0))
            continue;
        if (enemy->intent == INTENT_ARRIVING) {
            arrivals_enter(turn, enemy);
        } else if (enemy->intent == INTENT_FALLEN) {
            fates_rise(turn, enemy);
        } else if (enemy->intent == INTENT_FLEEING) {
            fates_escape(turn, enemy);
        } else {
            enemy->intent = INTENT_HUNTING;
            tower_enemy_class(turn->tower, enemy)->hunt(turn, &paths, enemy);
        }
    }
}
