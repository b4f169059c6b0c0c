#include "engine/crypt/wraith.h"

void wraith_claw(const struct crypt_turn *turn, const struct wraith *wraith)
{
    struct crypt *const crypt = turn->crypt;
    struct event event = {.kind = EVENT_PLAYER_HURT,
                          .subject = wraith_class_of(crypt, wraith)->subject,
                          .id = (uint8_t)(wraith - crypt->wraiths),
                          .from = wraith->at,
                          .to = crypt->player,
                          .amount = 1};

    crypt->floor_claws++;
    events_add(turn->events, event);
    if (--crypt->hp == 0) {
        crypt->status = STATUS_DEAD;
        crypt->killer = event.subject;
        event.kind = EVENT_PLAYER_DIED;
        events_add(turn->events, event);
    }
}
