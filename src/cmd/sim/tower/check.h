/* Checks the tower's generation rules. */
#ifndef CMD_SIM_TOWER_CHECK_H
#define CMD_SIM_TOWER_CHECK_H

#include <stdbool.h>
#include <stdint.h>

#include "cmd/sim/audit/check.h"
#include "engine/tower/dealer/deal.h"

/* What the rules that span rooms need to remember. Start each tower with all zero. */
struct audit_trail {
    bool room_used[UINT8_MAX + 1];
    bool healing_offered[TOWER_SUMMIT + 1];
    uint32_t kinds_met;                 /* whichever doors were taken */
    uint32_t kinds_here;                /* in every room at this position so far */
    struct plan signs[TOWER_DOORS_MAX]; /* what the doors into this position showed */
    struct plan next_signs[TOWER_DOORS_MAX];
};

/* The rules that a freshly dealt room breaks. Give it a tower's rooms in order, door by door. */
violation_set tower_check(const struct tower *room, const struct tower_dealing *dealing,
                          struct audit_trail *trail);

#endif
