/* The Angler lines up, casts, and drags in its catch. Its elite also tangles the dash. */
#include "engine/tower/enemies/hunt.h"

static void hunt(struct turn *turn, struct paths *paths, struct enemy *enemy)
{
    const struct tower *const tower = turn->tower;
    const int32_t reach = hunt_numbers(tower, enemy)->reach;
    const struct axes toward = axes_toward(enemy->at, tower->player);
    const struct point aside = point_add(enemy->at, toward.minor);

    if (!hunt_in_line(tower, enemy->at, reach)) {
        if (hunt_range(turn, enemy) <= reach + 1 && tower_free(tower, aside))
            hunt_walk(turn, enemy, aside);
        else
            hunt_approach(turn, paths, enemy, 1);
    }
    if (hunt_in_line(tower, enemy->at, reach))
        hunt_mark(turn, enemy, MARK_HOOK);
}

static void mark(const struct marker *marker, const struct enemy *enemy)
{
    shape_line(marker, MARK_HOOK, axes_toward(enemy->at, enemy->target).major,
               hunt_numbers(marker->tower, enemy)->reach);
}

/* The player is swung over gaps, to the floor that is nearest the Angler. */
static void drag_player(struct turn *turn, const struct enemy *angler, struct point heading)
{
    struct tower *const tower = turn->tower;
    struct point to = point_add(angler->at, heading);

    while (!tile_set_has(&tower->vacant, to))
        to = point_add(to, heading);
    if (!point_equal(to, tower->player))
        EMIT_ABOUT(turn, angler, .kind = EVENT_DRAG, .from = tower->player, .to = to);
    tower->player = to;
    tower->charge = 0;
    if (angler->elite)
        tower->dash_wait = tower->traits[TRAIT_DASH_COOLDOWN];
}

/* An enemy is hauled along the ground, into the first gap on the way. */
static void drag_enemy(struct turn *turn, struct enemy *caught, struct point heading, int32_t tiles)
{
    struct point to = caught->at;

    for (; tiles > 0 && !tile_set_has(&turn->tower->gaps, to); tiles--)
        to = point_along(to, heading, -1);
    if (!point_equal(to, caught->at))
        combat_displace(turn, caught, to);
}

static void reel_in(struct turn *turn, struct enemy *angler)
{
    struct tower *const tower = turn->tower;
    const struct point heading = axes_toward(angler->at, angler->target).major;

    for (int32_t tiles = 1; tiles <= hunt_numbers(tower, angler)->reach; tiles++) {
        const struct point at = point_along(angler->at, heading, tiles);

        if (tower_free(tower, at) || tile_set_has(&tower->gaps, at))
            continue;
        if (point_equal(at, tower->player))
            drag_player(turn, angler, heading);
        else if (tower_enemy_at(tower, at) != NO_ENEMY)
            drag_enemy(turn, &tower->enemies[tower_enemy_at(tower, at)], heading, tiles - 1);
        return;
    }
}

const struct enemy_class angler_class = {
    .hunt = hunt, .mark = mark, .after_attack = reel_in, .ranged = true};
