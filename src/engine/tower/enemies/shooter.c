/* The Shooter fires a bolt and then steps to keep its distance. Its elite fires a fan. */
#include "engine/tower/enemies/hunt.h"

static void back_away(struct turn *turn, struct enemy *enemy)
{
    struct point choices[DIRECTION_COUNT];
    const uint32_t count = paths_choices(turn->tower, enemy->at, choices);

    if (count > 0 &&
        point_distance(choices[count - 1], turn->tower->player) > hunt_range(turn, enemy))
        hunt_walk(turn, enemy, choices[count - 1]);
}

/* When only ranged enemies are left it closes in, which spares the player a chase. */
static void keep_distance(struct turn *turn, struct paths *paths, struct enemy *enemy)
{
    if (hunt_range(turn, enemy) > turn->rules->shooter_distance || tower_mopping_up(turn->tower))
        hunt_approach(turn, paths, enemy, 1);
    else if (hunt_range(turn, enemy) < turn->rules->shooter_distance)
        back_away(turn, enemy);
}

static void hunt(struct turn *turn, struct paths *paths, struct enemy *enemy)
{
    if ((turn->attacked & turn_bit(turn, enemy)) != 0)
        keep_distance(turn, paths, enemy);
    else if (hunt_sees_player(turn->tower, enemy->at))
        hunt_mark(turn, enemy, MARK_BOLT);
    else
        hunt_approach(turn, paths, enemy, 1);
}

static struct volley volley(const struct tower *tower, const struct enemy *enemy)
{
    const struct tower_rules *const rules = tower_rules_of(tower);

    return (struct volley){enemy->elite ? rules->elite_bolts : 1,
                           rules->enemies[enemy->kind].damage};
}

const struct enemy_class shooter_class = {.hunt = hunt, .volley = volley, .ranged = true};
