/* The Weaver circles the player, and spins webs round them. Its elite spins wider. */
#include "engine/tower/enemies/hunt.h"

/* Clockwise, and drifting in or out to stay just within its reach. */
static void circle(struct turn *turn, struct enemy *enemy)
{
    const struct point inward = axes_toward(enemy->at, turn->tower->player).major;
    const int32_t spare = hunt_numbers(turn->tower, enemy)->reach - hunt_range(turn, enemy);
    const struct point round = point_along(enemy->at, point_sideways(inward), -2);

    hunt_toward(turn, enemy, point_along(round, inward, spare > 0 ? -1 : 3));
}

static void hunt(struct turn *turn, struct paths *paths, struct enemy *enemy)
{
    const struct enemy_rules *const numbers = hunt_numbers(turn->tower, enemy);

    if (hunt_pauses(enemy)) {
        circle(turn, enemy);
    } else if (hunt_range(turn, enemy) > numbers->reach) {
        hunt_approach(turn, paths, enemy, 1);
    } else {
        hunt_mark(turn, enemy, MARK_WEB);
        enemy->pause = (uint8_t)numbers->pause;
    }
}

static struct tile_set web_of(const struct enemy *weaver)
{
    return figure_tiles(FIGURE_DIAGONALS, weaver->target, 1 + weaver->elite);
}

static void mark(const struct marker *marker, const struct enemy *enemy)
{
    shape_figure(marker, MARK_WEB, enemy->target, web_of(enemy));
}

static void spin(struct turn *turn, struct enemy *enemy)
{
    hunt_spin(turn->tower, web_of(enemy));
}

const struct enemy_class weaver_class = {
    .hunt = hunt, .mark = mark, .after_attack = spin, .ranged = true};
