/* The Wanderer walks up to the player and claws. From afar, its elite takes two steps. */
#include "engine/tower/enemies/hunt.h"

static void hunt(struct turn *turn, struct paths *paths, struct enemy *enemy)
{
    const bool strides =
        enemy->elite && hunt_range(turn, enemy) > turn->rules->elite_stride_distance;

    hunt_approach(turn, paths, enemy, strides ? 2 : 1);
    if (hunt_range(turn, enemy) == 1)
        hunt_mark(turn, enemy, MARK_CLAW);
}

static void mark(const struct marker *marker, const struct enemy *enemy)
{
    shape_claws(marker, enemy->target);
}

const struct enemy_class wanderer_class = {.hunt = hunt, .mark = mark};
