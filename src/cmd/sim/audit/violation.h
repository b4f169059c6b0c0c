/* The generation rules that a floor or room can break. */
#ifndef CMD_SIM_AUDIT_VIOLATION_H
#define CMD_SIM_AUDIT_VIOLATION_H

#include <stdbool.h>
#include <stdint.h>

enum violation {
    VIOLATION_BORDER,
    VIOLATION_START,
    VIOLATION_OVERLAP,
    VIOLATION_CUT_OFF,
    VIOLATION_CLEARANCE,
    VIOLATION_PROOF,
    VIOLATION_PLAY_DEPENDENT,
    VIOLATION_ATTEMPTS,

    VIOLATION_START_ROOM,
    VIOLATION_OPENNESS,
    VIOLATION_GATE,
    VIOLATION_WRAITH_COUNT,
    VIOLATION_ITEMS,
    VIOLATION_BEYOND_GATE,
    VIOLATION_PAR,

    VIOLATION_ORDER,
    VIOLATION_DOORS,
    VIOLATION_DOOR_SIGN,
    VIOLATION_STAKES,
    VIOLATION_REWARD,
    VIOLATION_HEALING,
    VIOLATION_BUDGET,
    VIOLATION_ROSTER,
    VIOLATION_INTRODUCTION,
    VIOLATION_TOO_EARLY,
    VIOLATION_REPEAT,
    VIOLATION_PATTERNS,

    VIOLATION_COUNT,
};

/* Sets of violations have the bit 1 << violation. */
typedef uint32_t violation_set;

_Static_assert(VIOLATION_COUNT <= 32, "a set fits in 32 bits");

/* The empty set if the rule holds. */
static inline violation_set violation_unless(bool holds, enum violation violation)
{
    return holds ? 0 : UINT32_C(1) << violation;
}

/* As in JSON: "cut-off". */
const char *violation_key(enum violation violation);
const char *violation_words(enum violation violation);

#endif
