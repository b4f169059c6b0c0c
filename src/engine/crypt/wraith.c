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
