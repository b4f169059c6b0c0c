/* The mimic steps the opposite way to the player's step, and stands still when the player does. */
#include "engine/crypt/wraiths/wraiths.h"

static void act(struct crypt *crypt, struct wraith *wraith, const struct crypt_turn *turn)
{
    const struct point way =
        point_at(turn->from.x - crypt->player.x, turn->from.y - crypt->player.y);

    if (!crypt_within_chase(crypt, wraith->at))
        wraith_wander(crypt, wraith);
    else if (point_distance(wraith->at, crypt->player) == 1)
        wraith_claw(crypt, wraith, turn->events);
    else if (tile_set_has(&crypt->vacant, point_add(wraith->at, way)))
        wraith_move(crypt, wraith, way.x, way.y);
}

const struct wraith_class mimic = {.key = "mimic", .subject = SUBJECT_MIMIC, .act = act};
