/* Looks some turns ahead through the real step, keeping the most promising lines of each turn. */
#ifndef BOTS_TOWER_LOOKAHEAD_H
#define BOTS_TOWER_LOOKAHEAD_H

#include <stdbool.h>
#include <stdint.h>

#include "bots/tower/value.h"

enum {
    LOOKAHEAD_TURNS_MAX = 6,
    LOOKAHEAD_WIDTH = 32, /* more than there are actions, so two turns are searched in full */
};

struct lookahead {
    uint32_t turns;
    enum verb banned;
    const struct aim *aim;
    int32_t noise[ACTION_COUNT]; /* added to the value of each first action */
};

struct outlook {
    uint8_t length; /* short of the turns asked for only if the fight or the run ends */
    uint8_t actions[LOOKAHEAD_TURNS_MAX];
    bool hurt, dead;
};

/* Whether an action is legal, is no `take`, and does not use the banned verb. */
bool action_is_open(const struct tower *tower, enum action action, enum verb banned);

struct outlook look_ahead(const struct tower *tower, const struct lookahead *lookahead);

#endif
