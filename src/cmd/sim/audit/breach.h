/* The generation rules that a floor or room can break. */
#ifndef CMD_SIM_AUDIT_BREACH_H
#define CMD_SIM_AUDIT_BREACH_H

#include <stdbool.h>
#include <stdint.h>

enum breach {
    BREACH_BORDER,
    BREACH_START,
    BREACH_OVERLAP,
    BREACH_CUT_OFF,
    BREACH_CLEARANCE,
    BREACH_PROOF,
    BREACH_PLAY_DEPENDENT,
    BREACH_ATTEMPTS,

    BREACH_START_ROOM,
    BREACH_OPENNESS,
    BREACH_GATE,
    BREACH_WRAITH_COUNT,
    BREACH_ITEMS,
    BREACH_BEYOND_GATE,
    BREACH_PAR,

    BREACH_ORDER,
    BREACH_DOORS,
    BREACH_DOOR_SIGN,
    BREACH_STAKES,
    BREACH_REWARD,
    BREACH_HEALING,
    BREACH_BUDGET,
    BREACH_ROSTER,
    BREACH_INTRODUCTION,
    BREACH_TOO_EARLY,
    BREACH_REPEAT,
    BREACH_PATTERNS,

    BREACH_COUNT,
};

/* Sets of breaches have the bit 1 << breach. */
typedef uint32_t breach_set;

_Static_assert(BREACH_COUNT <= 32, "a set fits in 32 bits");

/* The empty set if the rule holds. */
static inline breach_set breach_unless(bool holds, enum breach breach)
{
    return holds ? 0 : UINT32_C(1) << breach;
}

/* As in JSON: "cut-off". */
const char *breach_key(enum breach breach);
const char *breach_words(enum breach breach);

#endif
