/* A struck brood leaves a common wraith on the tile behind it, if that is free. */
#include "engine/crypt/wraiths/wraiths.h"

enum {
    HATCHING = 1, /* for the rest of the turn of the strike */
};

static void hatch(struct crypt *crypt, struct wraith *wraith, const struct crypt_turn *turn)
{
    const enum direction way = action_direction(turn->action);
    const struct point behind = point_step(point_step(crypt->player, way), way);

    if (!tile_set_has(&crypt->vacant, behind))
        return;
    wraith->at = behind;
    wraith->state = HATCHING;
    tile_set_remove(&crypt->vacant, behind);
    events_add(turn->events, (struct event){.kind = EVENT_HATCH,
                                            .subject = SUBJECT_BROOD,
                                            .id = (uint8_t)(wraith - crypt->wraiths),
                                            .to = behind});
}

/* The new wraith sits out its first turn, or it would only step into a second strike. */
static void act(struct crypt *crypt, struct wraith *wraith, const struct crypt_turn *turn)
{
    if (wraith->state == HATCHING)
        *wraith = (struct wraith){.at = wraith->at, .kind = WRAITH_COMMON};
    else
        wraith_hunt(crypt, wraith, turn);
}

const struct wraith_class brood = {
    .key = "brood",
    .subject = SUBJECT_BROOD,
    .act = act,
    .defeated = hatch,
};
