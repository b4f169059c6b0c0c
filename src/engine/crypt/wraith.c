#include "engine/crypt/wraith.h"

void wraith_claw(struct crypt *crypt, const struct wraith *wraith, struct events *events)
{
    struct event event = {.kind = EVENT_PLAYER_HURT,
                          .subject = wraith_class_of(crypt, wraith)->subject,
                          .id = (uint8_t)(wraith - crypt->wraiths),
                          .from = wraith->at,
                          .to = crypt->player,
                          .amount = 1};

    crypt->floor_claws++;
    events_add(events, event);
    if (--crypt->hp == 0) {
        crypt->status = STATUS_DEAD;
        crypt->killer = event.subject;
        event.kind = EVENT_PLAYER_DIED;
        events_add(events, event);
    }
}

bool wraith_is_calm(const struct crypt *crypt, const struct wraith *wraith)
{
    return !crypt_within_chase(crypt, wraith->at) && !wraith_class_of(crypt, wraith)->is_fixed;
}

enum parity wraith_parity(const struct crypt *crypt, const struct wraith *wraith)
{
    const struct wraith_class *const class = wraith_class_of(crypt, wraith);
    const int32_t distance = point_distance(wraith->at, crypt->player);

    if (class->is_fixed || !crypt_within_chase(crypt, wraith->at))
        return PARITY_NONE;
    return class->parity != NULL ? class->parity(wraith, distance) : common_parity(distance);
}
