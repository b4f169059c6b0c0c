/* The Knight advances slowly behind its shield, and thrusts. Its elite has a longer lance. */
#include "engine/tower/enemies/hunt.h"

static int32_t lance_of(const struct tower *tower, const struct enemy *knight)
{
    return hunt_numbers(tower, knight)->reach + knight->elite;
}

/* It turns only when it may step, which is the time to get round it. */
static void hunt(struct turn *turn, struct paths *paths, struct enemy *enemy)
{
    const struct tower *const tower = turn->tower;

    if (hunt_pauses(enemy))
        return;
    if (!hunt_in_line(tower, enemy->at, lance_of(tower, enemy)))
        hunt_approach(turn, paths, enemy, 1);
    enemy->facing = axes_toward(enemy->at, tower->player).major;
    if (hunt_in_line(tower, enemy->at, lance_of(tower, enemy)))
        hunt_mark(turn, enemy, MARK_THRUST);
    else
        enemy->pause = (uint8_t)hunt_numbers(tower, enemy)->pause;
}

static void mark(const struct marker *marker, const struct enemy *enemy)
{
    shape_line(marker, MARK_THRUST, enemy->facing, lance_of(marker->tower, enemy));
}

static void show_shield(const struct marker *marker, const struct enemy *enemy)
{
    if (enemy_guards(enemy))
        shape_line(marker, MARK_SHIELD, enemy->facing, 1);
}

static void parry(struct turn *turn, struct enemy *enemy, struct point heading, uint32_t damage)
{
    if (enemy_guards(enemy) && point_span(point_add(heading, enemy->facing)) == 0)
        EMIT_ABOUT(turn, enemy, .kind = EVENT_BLOCKED, .to = enemy->at);
    else
        combat_hurt_enemy(turn, enemy, turn_player(turn), damage);
}

const struct enemy_class knight_class = {
    .hunt = hunt, .mark = mark, .show = show_shield, .poked = parry};
