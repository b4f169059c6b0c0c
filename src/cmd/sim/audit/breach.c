#include "cmd/sim/audit/breach.h"

static const struct {
    const char *key, *words;
} breaches[BREACH_COUNT] = {
    [BREACH_BORDER] = {"border", "the border is not all wall"},
    [BREACH_START] = {"start", "the player does not start on the right tile"},
    [BREACH_OVERLAP] = {"overlap", "two things share a tile, or one is in a wall"},
    [BREACH_CUT_OFF] = {"cut-off", "something cannot be reached on foot"},
    [BREACH_CLEARANCE] = {"clearance", "an enemy starts too near"},
    [BREACH_PROOF] = {"proof", "the proof does not play out unhurt"},
    [BREACH_PLAY_DEPENDENT] = {"play-dependent", "the deal depends on earlier play"},
    [BREACH_ATTEMPTS] = {"attempts", "dealing took more than 64 attempts"},

    [BREACH_START_ROOM] = {"start-room", "the 5x5 start room is not open"},
    [BREACH_OPENNESS] = {"openness", "too many or too few tiles are open"},
    [BREACH_GATE] = {"gate", "the gate is in the wrong place"},
    [BREACH_WRAITH_COUNT] = {"wraith-count", "the number of wraiths is wrong"},
    [BREACH_ITEMS] = {"items", "an item is missing, or is a potion too deep"},
    [BREACH_BEYOND_GATE] = {"beyond-gate", "an item lies only beyond the gate"},
    [BREACH_PAR] = {"par", "par is not within 8 turns of the shortest path"},

    [BREACH_ORDER] = {"order", "the room is out of order"},
    [BREACH_DOORS] = {"doors", "the number of doors is wrong"},
    [BREACH_DOOR_SIGN] = {"door-sign", "the room is not what its door showed"},
    [BREACH_STAKES] = {"stakes", "the better reward does not have the harder room"},
    [BREACH_REWARD] = {"reward", "the chest, goods or relics are wrong"},
    [BREACH_HEALING] = {"healing", "no door on the floor offers healing"},
    [BREACH_BUDGET] = {"budget", "the enemies do not fit the threat budget"},
    [BREACH_ROSTER] = {"roster", "the enemies do not suit the room"},
    [BREACH_INTRODUCTION] = {"introduction", "an early fight brings in two new enemies"},
    [BREACH_TOO_EARLY] = {"too-early", "an elite, urn or spike comes before its floor"},
    [BREACH_REPEAT] = {"repeat", "an authored room comes twice in the run"},
    [BREACH_PATTERNS] = {"patterns", "a phase of the Warden lacks two patterns"},
};

const char *breach_key(enum breach breach)
{
    return breaches[breach].key;
}

const char *breach_words(enum breach breach)
{
    return breaches[breach].words;
}
