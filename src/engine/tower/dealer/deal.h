/* Dealing the tower's rooms. But for its offers, none depends on play or on the kit. */
#ifndef ENGINE_TOWER_DEAL_H
#define ENGINE_TOWER_DEAL_H

#include <stdbool.h>
#include <stdint.h>

#include "engine/tower/tower.h"

enum tower_rejection {
    TOWER_FAIR,
    TOWER_CUT_OFF,    /* a door, chest or pedestal cannot be reached on foot */
    TOWER_CROWDED,    /* too few tiles are far enough from the player for the enemies */
    TOWER_NO_OPENING, /* some kit cannot pass the first turns unhurt */
    TOWER_REJECTION_COUNT,
};

enum {
    TOWER_PROOF_MAX = 8,
};

/* Actions that pass a room's first turns unhurt. It is shorter only if it clears the room. */
struct tower_proof {
    uint8_t length;
    uint8_t actions[TOWER_PROOF_MAX]; /* enum action */
};

struct tower_dealing {
    uint32_t rejected[TOWER_REJECTION_COUNT];
    struct tower_proof proofs[KIT_COUNT]; /* each for a new player with that kit */
};

/* A new run, before its first room. */
void tower_begin(struct tower *tower, struct layout layout, enum kit kit);

/* Lays out one attempt at a room, counted from 1, and puts the player in it. It is not proved. */
enum tower_rejection tower_lay_out(struct tower *tower, struct place place, uint32_t attempt);

/* stock.c: fills `items` with what lies on each pedestal of the room, for the present build. */
void stock_room(const struct tower *tower, struct item *items, const struct point *pedestals,
                uint32_t count);

/* Lays out a room's first fair attempt. `dealing` may be NULL. */
void tower_deal(struct tower *tower, struct place place, struct tower_dealing *dealing);

#endif
