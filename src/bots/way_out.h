/* After a death: the latest turn from which the player could have lived, and how. */
#ifndef BOTS_WAY_OUT_H
#define BOTS_WAY_OUT_H

#include <stdbool.h>
#include <stdint.h>

#include "bots/line.h"
#include "engine/game.h"

enum {
    WAY_OUT_MOMENTS = 32,    /* the first moment and the last 31 are all that is searched */
    WAY_OUT_TOWER_TURNS = 6, /* how long the player must live in the tower */
};

enum way_out_ending {
    WAY_OUT_GATE,    /* the crypt's gate is reached alive */
    WAY_OUT_CLEARED, /* the tower's room is cleared */
    WAY_OUT_LIVED,   /* the player is alive after WAY_OUT_TOWER_TURNS turns */
};

struct way_out {
    uint32_t moment; /* the line starts from moments[moment] */
    enum way_out_ending ending;
    struct line line;
};

/*
 * `moments` are the states in which the player chose an action on the fatal floor or in the fatal
 * room, oldest first. The first is its start; any after it may be left out. The line has been
 * played through game_step. A dealt floor's or room's start always has a way out.
 */
bool way_out_find(const struct game *moments, uint32_t count, struct scratch *scratch,
                  struct way_out *way_out);

#endif
