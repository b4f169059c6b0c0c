/* The Sniper stands still and fires a laser. Its elite fires a cross, which walls do not stop. */
#include "engine/tower/enemies/hunt.h"

static void hunt(struct turn *turn, struct paths *paths, struct enemy *enemy)
{
    (void)paths;
    if (enemy->elite || hunt_sees_player(turn->tower, enemy->at))
        hunt_mark(turn, enemy, MARK_LASER);
}

static void mark(const struct marker *marker, const struct enemy *enemy)
{
    if (enemy->elite)
        shape_crosses(marker, enemy->target, 1);
    else
        shape_laser(marker, enemy->target);
}

const struct enemy_class sniper_class = {.hunt = hunt, .mark = mark, .ranged = true};
