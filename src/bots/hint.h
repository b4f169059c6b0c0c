/* Assists for the turn at hand, in either mode. Both are bounded by a count of steps. */
#ifndef BOTS_HINT_H
#define BOTS_HINT_H

#include <stdint.h>

#include "bots/line.h"
#include "engine/game.h"

/* What the search saw at the end of the line that the hint begins. */
enum hint_outlook {
    HINT_GATE_UNHURT, /* the crypt's gate, in `turns` turns */
    HINT_GATE_HURT,   /* the same, alive but clawed on the way */
    HINT_SAFE,        /* no damage for the next `turns` turns */
    HINT_LEAST_HARM,  /* no line that it tried was safe, and this one lost least */
    HINT_ONWARD,      /* the tower's room is quiet, and this leads to a reward or a door */
};

struct hint {
    enum action action; /* always legal */
    enum hint_outlook outlook;
    uint32_t turns;
};

/* The game must have STATUS_PLAYING. */
struct hint hint_find(const struct game *game, struct scratch *scratch);

/* The actions that do not hurt now, but after which every action does. This is cheap. */
action_set traps_find(const struct game *game);

#endif
