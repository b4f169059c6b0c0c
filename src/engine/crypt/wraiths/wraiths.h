/* The kinds of wraith beyond the common one, and what the board shows of their state. */
#ifndef ENGINE_CRYPT_WRAITHS_WRAITHS_H
#define ENGINE_CRYPT_WRAITHS_WRAITHS_H

#include "engine/crypt/wraith.h"

extern const struct wraith_class laggard, gazer, mimic, leaper, brood, thief;

enum {
    GAZE_TILES = 3,
    LEAP_BEYOND = 2, /* a leaper takes two steps from farther off than this */
};

/* Whether it will do nothing after the player's next action. */
bool laggard_is_resting(const struct wraith *wraith);

/* The way that it will claw after the player's next action, and how many tiles that reaches. */
enum direction gazer_facing(const struct wraith *wraith);
int32_t gazer_reach(const struct crypt *crypt, const struct wraith *wraith);

/* Whether it has given up on gold, and hunts the player. */
bool thief_is_hunting(const struct wraith *wraith);

/* The gold that a strike would win from it. */
uint32_t thief_purse(const struct crypt *crypt, const struct wraith *wraith);

#endif
