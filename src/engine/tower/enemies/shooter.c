/* The Shooter fires a bolt and then steps to keep its distance. Its elite fires a fan. */
#include "engine/tower/enemies/hunt.h"

/* Where the last enemy does not flee, it closes in at the end, which spares the player a chase. */
static void keep_distance(struct turn *turn, struct paths *paths, struct enemy *enemy)
{
    if (hunt_range(turn, enemy) > turn->rules->shooter_distance ||
        (turn->rules->flee_turns == 0 && tower_mopping_up(turn->tower)))
        hunt_approach(turn, paths, enemy, 1);
    else if (hunt_range(turn, enemy) < turn->rules->shooter_distance)
        hunt_back_away(turn, enemy);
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
