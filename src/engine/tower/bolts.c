/*
 * Bolts. A bolt that hits an enemy still flies over all the tiles that it marked for this turn.
 * So the marked tiles stay true even if the player kills or moves an enemy in its way.
 */
#include "engine/tower/turn.h"

struct flight bolt_flight(const struct tower *tower, const struct bolt *bolt)
{
    const int32_t last = bolt->flown + tower_rules_of(tower)->bolt_speed;
    struct flight flight = {0};

    for (int32_t tiles = bolt->flown > 0 ? bolt->flown : 1; tiles <= last && !flight.ended;
         tiles++) {
        const struct point at = ray_at(bolt->ray, tiles);

        flight.tiles[flight.length++] = at;
        flight.ended = !tower_unobstructed(tower, at);
    }
    return flight;
}

/* A fan's bolts go straight, then about 27 degrees to each side, then 45. */
static struct point fan_slope(struct point slope, uint32_t index)
{
    static const struct point turns[VOLLEY_MAX] = {{1, 0}, {2, 1}, {2, -1}, {1, 1}, {1, -1}};
    const struct point by = turns[index];

    return point_at(slope.x * by.x - slope.y * by.y, slope.y * by.x + slope.x * by.y);
}

uint32_t bolts_aimed(const struct tower *tower, uint32_t id, struct bolt volley[VOLLEY_MAX])
{
    const struct enemy *const enemy = &tower->enemies[id];
    const struct enemy_class *const class = tower_enemy_class(tower, enemy);
    const struct volley fan =
        class->volley != NULL ? class->volley(tower, enemy) : (struct volley){0};
    const struct point from = enemy_nearest_tile(enemy, enemy->target);

    for (uint32_t i = 0; i < (uint32_t)fan.count; i++) {
        volley[i] = (struct bolt){
            .ray = {from, fan_slope(point_between(from, enemy->target), i)},
            .source = (uint8_t)enemy_subject(enemy),
            .id = (uint8_t)id,
            .damage = (uint8_t)fan.damage,
        };
    }
    return (uint32_t)fan.count;
}

/* A reflected bolt flies at once toward its shooter's tile, and hits the first thing in its way. */
static void bounce(struct turn *turn, const struct bolt *bolt)
{
    const struct tower *const tower = turn->tower;
    const struct point shooter = tower->enemies[bolt->id].at;
    const struct ray back = point_equal(shooter, tower->player)
                                ? ray_through(shooter, point_along(shooter, bolt->ray.slope, -1))
                                : ray_through(tower->player, shooter);
    int32_t tiles = 1;
    struct point at = ray_at(back, tiles);

    while (tile_set_has(&tower->vacant, at) || tile_set_has(&tower->gaps, at))
        at = ray_at(back, ++tiles);
    EMIT(turn, .kind = EVENT_REFLECT, .detail = MARK_BOLT, .to = tower->player);
    EMIT(turn, .kind = EVENT_BLOW, .detail = MARK_BOLT, .from = tower->player, .to = at,
         .amount = tower->traits[TRAIT_REFLECT_DAMAGE]);
    combat_hit_tile(turn, at, turn_player(turn), tower->traits[TRAIT_REFLECT_DAMAGE]);
}

/* Says whether it is still in the air. */
static bool fly(struct turn *turn, struct bolt *bolt)
{
    const struct tower *const tower = turn->tower;
    const struct attacker by = {bolt->source, bolt->id, bolt->ray.from};
    const struct flight flight = bolt_flight(tower, bolt);
    uint32_t last = 0;
    bool spent = flight.ended;

    turn->struck = 0;
    while (last + 1 < flight.length && !point_equal(flight.tiles[last], tower->player))
        last++;
    EMIT(turn, .kind = EVENT_BLOW, .subject = by.subject, .id = by.id, .detail = MARK_BOLT,
         .from = bolt_at(bolt), .to = flight.tiles[last], .amount = bolt->damage);
    for (uint32_t i = 0; i <= last; i++) {
        const struct point at = flight.tiles[i];

        if (tower_free(tower, at) || tile_set_has(&tower->gaps, at) ||
            tower_enemy_at(tower, at) == bolt->id)
            continue;
        spent = true;
        if (!point_equal(at, tower->player))
            combat_hit_tile(turn, at, by, bolt->damage);
        else if (turn->mirror > 0)
            bounce(turn, bolt);
        else
            combat_hurt_player(turn, by, bolt->damage);
    }
    bolt->flown = (uint8_t)(bolt->flown + turn->rules->bolt_speed);
    return !spent;
}

void bolts_fly(struct turn *turn)
{
    struct tower *const tower = turn->tower;
    struct bolt bolts[TOWER_BOLTS_MAX + TOWER_ENEMIES_MAX * VOLLEY_MAX];
    uint32_t count = 0;

    for (; count < tower->bolt_count; count++)
        bolts[count] = tower->bolts[count];
    for (uint32_t id = 0; turn->attacked >> id != 0; id++) {
        if ((turn->attacked >> id & 1U) != 0)
            count += bolts_aimed(tower, id, &bolts[count]);
    }
    tower->bolt_count = 0;
    for (uint32_t i = 0; i < count; i++) {
        if (fly(turn, &bolts[i]) && tower->bolt_count < TOWER_BOLTS_MAX)
            tower->bolts[tower->bolt_count++] = bolts[i];
    }
}
