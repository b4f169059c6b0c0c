/* What happened in a step, in order, for front ends to animate and word. */
#ifndef ENGINE_EVENT_H
#define ENGINE_EVENT_H

#include <stddef.h>
#include <stdint.h>

#include "engine/grid.h"

enum event_kind {
    EVENT_MOVE,          /* the player went `from` one tile `to` another */
    EVENT_GOLD,          /* `amount` gold picked up */
    EVENT_PLAYER_HURT,   /* `amount` HP lost to the `subject` with this `id`, standing at `from` */
    EVENT_PLAYER_DIED,   /* killed by the `subject` */
    EVENT_FLOOR_ENTERED, /* `amount` is the new floor's number */

    EVENT_STRIKE, /* wraith `id`, at `to`, was defeated */
    EVENT_POTION, /* `amount` HP restored, which may be none */
    EVENT_GATE,   /* the floor was left after `amount` turns; `detail` has a bit for each feat */

    EVENT_KIND_COUNT,
};

/* Who or what an event is about. */
enum subject {
    SUBJECT_PLAYER,
    SUBJECT_WRAITH,
    SUBJECT_COUNT,
};

struct event {
    enum event_kind kind;
    enum subject subject;
    uint8_t id;
    uint8_t detail;
    struct point from, to;
    uint32_t amount;
};

enum {
    EVENTS_MAX = 128,
};

struct events {
    uint32_t count;
    struct event list[EVENTS_MAX];
};

/* Searches pass no list, since they only want the state. */
static inline void events_add(struct events *events, struct event event)
{
    if (events != NULL && events->count < EVENTS_MAX)
        events->list[events->count++] = event;
}

#endif
