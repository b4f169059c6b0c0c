/* What names a game, and how it stands, in terms that both modes share. */
#ifndef ENGINE_STANDING_H
#define ENGINE_STANDING_H

#include <stdint.h>

#include "engine/event.h"
#include "engine/grid.h"

enum mode {
    MODE_CRYPT,
    MODE_TOWER,
    MODE_COUNT,
};

/* Equal setups and equal actions give equal games. The crypt has only kit 0 and rung 0. */
struct setup {
    enum mode mode;
    uint32_t rules;
    uint32_t seed;
    uint8_t kit;
    uint8_t rung;
};

enum status {
    STATUS_PLAYING,
    STATUS_LEAVING, /* a floor or room was left, and the next awaits dealing */
    STATUS_DEAD,
    STATUS_WON,
};

/* The outcome of a dealer's search: enough to deal the same floor or room again without one. */
struct deal {
    uint32_t attempt; /* counted from 1 */
    uint32_t par;     /* 0 in the tower */
    uint32_t second;  /* the attempt of a second dealing over the first, or 0 for none */
};

struct standing {
    enum status status;
    enum subject killer; /* when dead */
    struct point player;
    struct deal deal;
    uint32_t floor;
    uint32_t passed;      /* crypt floors left, or tower rooms cleared */
    uint32_t turn;        /* of the whole run */
    uint32_t stage_turn;  /* on this floor of the crypt, or in this room of the tower */
    uint32_t fight_turns; /* the turns that count toward rank: all, unless walks are free */
    uint32_t hp, max_hp;
    uint32_t gold;
    uint32_t enemies;
};

#endif
