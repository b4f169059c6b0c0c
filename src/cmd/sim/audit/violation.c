#include "cmd/sim/audit/check.h"

const struct violation_row violations[VIOLATION_COUNT] = {
    [VIOLATION_BORDER] = {"border", "the border is not all wall"},
    [VIOLATION_START] = {"start", "the player does not start on the right tile"},
    [VIOLATION_OVERLAP] = {"overlap", "two things share a tile, or one is in a wall"},
    [VIOLATION_CUT_OFF] = {"cut-off", "something cannot be reached on foot"},
    [VIOLATION_CLEARANCE] = {"clearance", "an enemy starts too near"},
    [VIOLATION_PROOF] = {"proof", "the proof does not play out unhurt"},
    [VIOLATION_PLAY_DEPENDENT] = {"play-dependent", "the deal depends on earlier play"},
    [VIOLATION_ATTEMPTS] = {"attempts", "dealing took more than 64 attempts"},

    [VIOLATION_START_ROOM] = {"start-room", "the 5x5 start room is not open"},
    [VIOLATION_OPENNESS] = {"openness", "too many or too few tiles are open"},
    [VIOLATION_GATE] = {"gate", "the gate is in the wrong place"},
    [VIOLATION_WRAITH_COUNT] = {"wraith-count", "the number of wraiths is wrong"},
    [VIOLATION_ITEMS] = {"items", "an item is missing, or is a potion too deep"},
    [VIOLATION_BEYOND_GATE] = {"beyond-gate", "an item lies only beyond the gate"},
    [VIOLATION_PAR] = {"par", "par is not within 8 turns of the shortest path"},

    [VIOLATION_ORDER] = {"order", "the room is out of order"},
    [VIOLATION_DOORS] = {"doors", "the number of doors is wrong"},
    [VIOLATION_DOOR_SIGN] = {"door-sign", "the room is not what its door showed"},
    [VIOLATION_STAKES] = {"stakes", "the better reward does not have the harder room"},
    [VIOLATION_REWARD] = {"reward", "the chest, goods or relics are wrong"},
    [VIOLATION_HEALING] = {"healing", "no door on the floor offers healing"},
    [VIOLATION_BUDGET] = {"budget", "the enemies do not fit the threat budget"},
    [VIOLATION_ROSTER] = {"roster", "the enemies do not suit the room"},
    [VIOLATION_INTRODUCTION] = {"introduction", "an early fight brings in two new enemies"},
    [VIOLATION_TOO_EARLY] = {"too-early", "an elite, urn or spike comes before its floor"},
    [VIOLATION_REPEAT] = {"repeat", "an authored room comes twice in the run"},
    [VIOLATION_PATTERNS] = {"patterns", "a phase of the boss lacks two patterns"},
};
