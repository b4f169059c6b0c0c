/* The Pouncer hops gaps, and leaps onto a marked cross. Its elite marks a wider one. */
#include "engine/tower/enemies/hunt.h"

static void hunt(struct turn *turn, struct paths *paths, struct enemy *enemy)
{
    const struct tower *const tower = turn->tower;
    const struct point way = axes_toward(enemy->at, tower->player).major;
    struct point beyond = point_add(enemy->at, way);

    if (hunt_range(turn, enemy) <= hunt_numbers(tower, enemy)->reach) {
        hunt_mark(turn, enemy, MARK_POUNCE);
        return;
    }
    while (tile_set_has(&tower->gaps, beyond))
        beyond = point_add(beyond, way);
    if (point_distance(beyond, enemy->at) > 1 && tower_free(tower, beyond))
        hunt_walk(turn, enemy, beyond);
    else
        hunt_approach(turn, paths, enemy, 1);
}

static void mark(const struct marker *marker, const struct enemy *enemy)
{
    shape_figure(marker, MARK_POUNCE, enemy->target,
                 figure_tiles(FIGURE_PLUS, enemy->target, 1 + enemy->elite));
}

/* One that was moved after it took aim can be made to leap into a gap. */
static void land(struct turn *turn, struct enemy *enemy)
{
    if (point_on_grid(enemy->target) && tile_set_has(&turn->tower->gaps, enemy->target))
        combat_displace(turn, enemy, enemy->target);
    else
        hunt_leap(turn, enemy);
}

const struct enemy_class pouncer_class = {.hunt = hunt, .mark = mark, .after_attack = land};
