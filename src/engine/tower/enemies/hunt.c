/* The enemies' turn, and the moves that their classes share. */
#include "engine/tower/enemies/hunt.h"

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

/* Paths are found for one tile, so a large enemy heads straight for the player where it fits. */
static struct point large_step(const struct tower *tower, const struct enemy *enemy)
{
    const struct axes toward = axes_toward(enemy_nearest_tile(enemy, tower->player), tower->player);
    const struct point major = point_add(enemy->at, toward.major);
    const struct point minor = point_add(enemy->at, toward.minor);

    if (combat_fits(tower, enemy, major))
        return major;
    return combat_fits(tower, enemy, minor) ? minor : enemy->at;
}

void hunt_approach(struct turn *turn, struct paths *paths, struct enemy *enemy, int32_t steps)
{
    for (; steps > 0 && hunt_range(turn, enemy) > 1; steps--)
        hunt_walk(turn, enemy,
                  enemy->large ? large_step(turn->tower, enemy) : paths_step(paths, enemy->at));
}

void hunt_mark(struct turn *turn, struct enemy *enemy, enum mark_kind kind)
{
    combat_halt(turn, enemy, INTENT_MARKING, turn->rules->enemies[enemy->kind].warning);
    enemy->target = turn->tower->player;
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

bool hunt_rush(struct turn *turn, struct enemy *enemy)
{
    struct tower *const tower = turn->tower;
    const struct point heading = axes_toward(enemy->at, enemy->target).major;
    struct point to = lane_end(tower, enemy->at, heading);

    while (!combat_fits(tower, enemy, to))
        to = point_along(to, heading, -1);
    hunt_walk(turn, enemy, to);
    return !tower_unobstructed(tower, point_add(to, heading));
}

/* Enemies act in the order of their ids. */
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
            tower_enemy_class(turn->tower, enemy)->hunt(turn, &paths, enemy);
        }
    }
}
