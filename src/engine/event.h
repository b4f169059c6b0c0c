/* What happened in a step, in order, for front ends to animate and word. */
#ifndef ENGINE_EVENT_H
#define ENGINE_EVENT_H

#include <stddef.h>
#include <stdint.h>

#include "engine/grid.h"

enum event_kind {
    EVENT_MOVE,          /* the player went `from` one tile `to` another */
    EVENT_GOLD,          /* `amount` gold picked up */
    EVENT_PLAYER_HURT,   /* a blow of `amount`, HP left or not, by `subject` `id` at `from` */
    EVENT_PLAYER_DIED,   /* killed by the `subject` */
    EVENT_FLOOR_ENTERED, /* `amount` is the new floor's number */

    EVENT_STRIKE,  /* wraith `id`, at `to`, was defeated */
    EVENT_POTION,  /* `amount` HP restored, which may be none */
    EVENT_GATE,    /* the floor was left after `amount` turns; `detail` has a bit for each feat */
    EVENT_WAIT,    /* the player paid `amount` gold to stand still */
    EVENT_SHRINE,  /* the player paid `amount` gold for 1 HP, at `to` */
    EVENT_TERRAIN, /* the tile `to` opened if `detail` is 1, and otherwise closed */
    EVENT_HATCH,   /* wraith `id` left a common one at `to` */
    EVENT_THEFT,   /* wraith `id` took the gold at `to` */

    /* The tower's. Where an enemy acts or suffers, `subject` and `id` name it. */
    EVENT_ROOM_ENTERED, /* `detail` is its enum room_role */
    EVENT_DASH,         /* `from`, `to` */
    EVENT_ATTACK,      /* a light attack `from` the player `to` a tile; `detail` is 1 for a lunge */
    EVENT_CHARGE,      /* the charge rose to `amount` */
    EVENT_SLAM,        /* at `from`, with `amount` levels, reaching `detail` tiles */
    EVENT_DASH_READY,  /* made ready early, by a kill or a relic */
    EVENT_ENEMY_MOVE,  /* `from`, `to` */
    EVENT_ENEMY_HURT,  /* at `to`, for `amount`, by the enum subject in `detail`, at `from` */
    EVENT_ENEMY_DIED,  /* at `to`, by the enum subject in `detail` */
    EVENT_PUSH,        /* `from`, `to` */
    EVENT_STUN,        /* at `to`, for `amount` turns; 0 if it was shrugged off */
    EVENT_CANCEL,      /* at `to`, it lost its mark */
    EVENT_MARK,        /* at `from`, aiming `to`; `detail` is the enum mark_kind */
    EVENT_BLOW,        /* a struct mark landed: `detail` is its kind, `amount` its damage */
    EVENT_REFLECT,     /* the enum mark_kind in `detail` bounced off the player, at `to` */
    EVENT_URN_LIT,     /* at `to` */
    EVENT_REGROW,      /* at `to`, by `amount` */
    EVENT_CALL,        /* it will arrive at `to` */
    EVENT_ARRIVE,      /* at `to` */
    EVENT_PHASE,       /* a boss, at `to`, began phase `amount`, counted from 1 */
    EVENT_PILLARS,     /* they have shuffled */
    EVENT_WARDED,      /* a blow of `amount` by the `subject` was turned aside */
    EVENT_SURVIVED,    /* a killing blow left 1 HP */
    EVENT_RELIC_FIRED, /* the relic whose index is `detail` acted at `to` */
    EVENT_ROOM_CLEARED, /* in `amount` turns; `detail` is its enum room_role */
    EVENT_SPEED_BONUS,  /* `amount` gold */
    EVENT_BONUS_LOST,   /* the room's turn count ran out */
    EVENT_TAKE,         /* the enum item_kind in `detail`, at `to`; what it gave follows */
    EVENT_PAID,         /* `amount` gold, or maximum HP if `detail` is 1 */
    EVENT_HEAL,         /* `amount` HP restored, which may be none */
    EVENT_UPGRADE,      /* the upgrade whose index is `detail`, now held `amount` times */
    EVENT_RELIC,        /* the relic whose index is `detail` was gained */
    EVENT_KIT_EARNED,   /* the feat of the enum kit in `detail` was done */
    EVENT_WON,
    EVENT_STAGGER,     /* a boss's meter rose to `amount` */
    EVENT_BLOCKED,     /* at `to`, by its shield, or by an Acolyte's ward if `detail` is 1 */
    EVENT_DRAG,        /* it pulled the player `from` one tile `to` another */
    EVENT_SPLIT,       /* its other half is at `to` */
    EVENT_ROUT,        /* the last enemy, at `to`, will be gone in `amount` turns */
    EVENT_FLED,        /* from `to` */
    EVENT_FINISHED,    /* one of the fallen, at `to`, will not rise */
    EVENT_RISE,        /* at `to` */
    EVENT_SPIKES_GROW, /* at `to` */
    EVENT_TOOL_GAINED, /* the enum tool in `detail` */
    EVENT_TOOL_USED,   /* the enum tool in `detail`, `from` the player `to` what it reached */
    EVENT_TOOL_READY,
    EVENT_CARRIED,          /* a tool took the player `from` one tile `to` another */
    EVENT_OBJECTIVE_CHANGE, /* of the enum objective in `detail`, at `to`; `amount` is left */
    EVENT_OBJECTIVE_MET,    /* the enum objective in `detail` */
    EVENT_OBJECTIVE_FAILED,

    EVENT_KIND_COUNT,
};

enum {
    ENEMY_KINDS_MAX = 32,
};

/* Who or what an event is about. */
enum subject {
    SUBJECT_PLAYER,
    SUBJECT_WRAITH,
    SUBJECT_ENEMY, /* one for each kind of enemy in the tower: see enemy_kind_subject */
    SUBJECT_ELITE = SUBJECT_ENEMY + ENEMY_KINDS_MAX,
    SUBJECT_URN = SUBJECT_ELITE + ENEMY_KINDS_MAX,
    SUBJECT_SPIKES,
    SUBJECT_GAP,
    SUBJECT_WEB,
    SUBJECT_LAGGARD,
    SUBJECT_GAZER,
    SUBJECT_MIMIC,
    SUBJECT_LEAPER,
    SUBJECT_BROOD,
    SUBJECT_THIEF,
    SUBJECT_COUNT,
};

_Static_assert(SUBJECT_COUNT <= UINT8_MAX, "a subject fits in an event's detail");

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

static inline uint32_t events_damage(const struct events *events)
{
    uint32_t damage = 0;

    for (uint32_t i = 0; i < events->count; i++)
        damage += events->list[i].kind == EVENT_PLAYER_HURT ? events->list[i].amount : 0;
    return damage;
}

/* Searches pass no list, since they only want the state. */
static inline void events_add(struct events *events, struct event event)
{
    if (events != NULL && events->count < EVENTS_MAX)
        events->list[events->count++] = event;
}

#endif
