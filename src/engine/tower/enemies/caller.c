/* The Caller keeps away, and hatches Mites near the player. Its elite hatches elites. */
#include "engine/tower/enemies/hunt.h"

enum {
    NEST_DISTANCE = 2, /* near enough that the player can stand on it in time */
};

static bool find_nest(const struct tower *tower, const struct enemy *caller, struct point *nest)
{
    int32_t least = INT32_MAX;

    for (int32_t dy = -NEST_DISTANCE; dy <= NEST_DISTANCE; dy++) {
        for (int32_t side = -1; side <= 1; side += 2) {
            const struct point at =
                point_add(tower->player, point_at(side * (NEST_DISTANCE - abs(dy)), dy));

            if (point_on_grid(at) && tower_free(tower, at) &&
                point_distance(at, caller->at) < least) {
                least = point_distance(at, caller->at);
                *nest = at;
            }
        }
    }
    return least != INT32_MAX;
}

static void hunt(struct turn *turn, struct paths *paths, struct enemy *enemy)
{
    const struct enemy_rules *const numbers = hunt_numbers(turn->tower, enemy);
    struct point nest = {0};

    (void)paths;
    if (!hunt_pauses(enemy) && turn->tower->enemy_count < turn->rules->room_enemies &&
        find_nest(turn->tower, enemy, &nest)) {
        hunt_mark_at(turn, enemy, MARK_HATCH, nest);
        enemy->pause = (uint8_t)numbers->pause;
    } else if (hunt_range(turn, enemy) < numbers->reach) {
        hunt_back_away(turn, enemy);
    }
}

static void mark(const struct marker *marker, const struct enemy *enemy)
{
    shape_figure(marker, MARK_HATCH, enemy->target, figure_tiles(FIGURE_SQUARE, enemy->target, 0));
}

static void hatch(struct turn *turn, struct enemy *enemy)
{
    arrivals_hatch(turn, enemy->target, enemy->elite);
}

const struct enemy_class caller_class = {
    .hunt = hunt, .mark = mark, .after_attack = hatch, .ranged = true};
