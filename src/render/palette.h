/* Every colour by its purpose, for a tier, a theme and a place. */
#ifndef RENDER_PALETTE_H
#define RENDER_PALETTE_H

#include <stdint.h>

#include "render/canvas.h"
#include "settings/settings.h"

enum ink {
    /* Behind text. */
    INK_BACKDROP,
    INK_WINDOW,
    INK_BUTTON,
    INK_SELECTION,

    /* Text. */
    INK_TEXT,
    INK_QUIET,
    INK_TITLE,
    INK_MESSAGE,
    INK_GOOD,
    INK_BAD,
    INK_KEY,
    INK_HEART,
    INK_SELECTED, /* on INK_SELECTION */
    INK_DARK,     /* on a bright block */
    INK_WHITE,

    INK_FRAME,
    INK_DIMMED, /* the board under a panel, where colours cannot be mixed */

    /* Terrain. */
    INK_FLOOR,
    INK_FLOOR_EDGE,
    INK_FLOOR_SPECK,
    INK_GLOW,
    INK_WALL,
    INK_MORTAR,
    INK_BRICK,
    INK_WALL_RIM,
    INK_GAP,
    INK_RIPPLE,

    /* Things. */
    INK_PLAYER,
    INK_PLAYER_ACCENT,
    INK_WRAITH,
    INK_CALM,
    INK_GOLD,
    INK_POTION,
    INK_WANDERER,
    INK_BULL,
    INK_SHOOTER,
    INK_SNIPER,
    INK_WARDEN,
    INK_RELIC,
    INK_WOOD,
    INK_STEEL,

    /* Marks: the tile, then what is written on it. */
    INK_DANGER,
    INK_ON_DANGER,
    INK_FATAL,
    INK_ON_FATAL,
    INK_WARNING,
    INK_ON_WARNING,
    INK_ADVICE,
    INK_ON_ADVICE,

    INK_COUNT,
};

/* With TIER_NONE each colour is 1 where a sprite's pixel would be lit, and otherwise 0. */
struct palette {
    uint32_t colours[INK_COUNT];
};

/* `tower_floor` is 0 outside the tower. */
struct palette palette_for(enum tier tier, enum theme theme, uint32_t tower_floor);

#endif
