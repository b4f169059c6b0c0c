/* The Bomber lobs a bomb to the player's feet, and its elite a second behind them. */
#include "engine/tower/enemies/hunt.h"

/* Beside the player: that way if that is free, or else on one side. */
static void lob(struct turn *turn, struct paths *paths, const struct enemy *bomber,
                struct point way)
{
    const struct point side = point_sideways(way);
    const struct point ways[] = {way, side, point_at(-side.x, -side.y)};
    struct enemy *bomb = NULL;

    for (uint32_t i = 0; i < 3 && bomb == NULL; i++)
        bomb = arrivals_spawn(turn, ENEMY_BOMB, false, point_add(turn->tower->player, ways[i]));
    if (bomb == NULL)
        return;
    EMIT_ABOUT(turn, bomber, .kind = EVENT_MARK, .from = bomber->at, .to = bomb->at,
               .detail = MARK_BURST);
    bomb_class.hunt(turn, paths, bomb);
}

static void hunt(struct turn *turn, struct paths *paths, struct enemy *enemy)
{
    const struct enemy_rules *const numbers = hunt_numbers(turn->tower, enemy);
    const struct point way = axes_toward(turn->tower->player, enemy->at).major;
    const int32_t range = hunt_range(turn, enemy);

    if (!hunt_pauses(enemy) && range <= numbers->reach) {
        lob(turn, paths, enemy, way);
        if (enemy->elite)
            lob(turn, paths, enemy, point_at(-way.x, -way.y));
        combat_halt(turn, enemy, INTENT_RESTING, numbers->rest);
        enemy->pause = (uint8_t)numbers->pause;
    } else if (range > numbers->reach) {
        hunt_approach(turn, paths, enemy, 1);
    } else if (range < numbers->reach - 1) {
        hunt_back_away(turn, enemy);
    }
}

const struct enemy_class bomber_class = {.hunt = hunt, .ranged = true};

static void light_fuse(struct turn *turn, struct paths *paths, struct enemy *bomb)
{
    (void)paths;
    combat_halt(turn, bomb, INTENT_MARKING, hunt_numbers(turn->tower, bomb)->warning);
}

static void mark_burst(const struct marker *marker, const struct enemy *bomb)
{
    (void)bomb;
    shape_ring(marker, MARK_BURST, 1);
}

static void kick(struct turn *turn, struct enemy *bomb, struct point heading, uint32_t damage)
{
    struct point to = bomb->at;

    (void)damage;
    for (int32_t left = BOMB_KICK_TILES; left > 0 && !tile_set_has(&turn->tower->gaps, to);
         left--) {
        const struct point next = point_add(to, heading);

        if (tower_free(turn->tower, next) || tile_set_has(&turn->tower->gaps, next))
            to = next;
    }
    if (!point_equal(to, bomb->at))
        combat_displace(turn, bomb, to);
}

static void burst(struct turn *turn, struct enemy *bomb)
{
    combat_remove(turn->tower, bomb);
}

const struct enemy_class bomb_class = {
    .hunt = light_fuse,
    .mark = mark_burst,
    .poked = kick,
    .after_attack = burst,
    .lifeless = true,
};
