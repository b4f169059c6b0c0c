/* The Ooze creeps, engulfs a tile, and splits when it is poked. Its elite never pauses. */
#include "engine/tower/enemies/hunt.h"

static void hunt(struct turn *turn, struct paths *paths, struct enemy *enemy)
{
    if (!hunt_pauses(enemy)) {
        hunt_approach(turn, paths, enemy, 1);
        enemy->pause = enemy->elite ? 0 : (uint8_t)hunt_numbers(turn->tower, enemy)->pause;
    }
    if (hunt_range(turn, enemy) == 1)
        hunt_mark(turn, enemy, MARK_ENGULF);
}

static void mark(const struct marker *marker, const struct enemy *enemy)
{
    shape_line(marker, MARK_ENGULF, point_between(enemy->at, enemy->target), 1);
}

static void flow(struct turn *turn, struct enemy *enemy)
{
    if (tower_free(turn->tower, enemy->target))
        hunt_walk(turn, enemy, enemy->target);
}

/* Each half has half the HP, rounded up. That is always less, so splitting comes to an end. */
static void split(struct turn *turn, struct enemy *enemy, struct point heading, uint32_t damage)
{
    const struct point side = point_sideways(heading);
    const struct point ways[] = {side, point_at(-side.x, -side.y), heading};
    const uint8_t before = enemy->hp;
    struct enemy *half = NULL;

    combat_hurt_enemy(turn, enemy, turn_player(turn), damage);
    if (enemy->hp < 2 || enemy->hp == before)
        return;
    for (uint32_t i = 0; i < 3 && half == NULL; i++)
        half = arrivals_spawn(turn, enemy->kind, enemy->elite, point_add(enemy->at, ways[i]));
    if (half == NULL)
        return;
    half->hp = enemy->hp = (uint8_t)((enemy->hp + 1) / 2);
    half->called = enemy->called;
    EMIT_ABOUT(turn, enemy, .kind = EVENT_SPLIT, .from = enemy->at, .to = half->at);
}

const struct enemy_class ooze_class = {
    .hunt = hunt, .mark = mark, .poked = split, .after_attack = flow};
