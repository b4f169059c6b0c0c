/* Colours, named by purpose. The palette gives each one a value for the terminal and the theme. */
#ifndef PRESENT_INK_H
#define PRESENT_INK_H

#include <stdint.h>

enum ink {
    INK_OWN, /* not in the palette: a look has a colour of its own */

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
    INK_GOLD,
    INK_RELIC,
    INK_WOOD,
    INK_STEEL,

    /* Attacks, and the enemies that are known by them. */
    INK_CLAW,
    INK_RUSH,
    INK_BOLT,

    /* Marks: the tile, then what is written on it. */
    INK_SAFE, /* a move that costs nothing */
    INK_ON_SAFE,
    INK_MARK, /* a blow that lands after the next action */
    INK_ON_MARK,
    INK_DANGER, /* a move that costs HP */
    INK_ON_DANGER,
    INK_FATAL,
    INK_ON_FATAL,
    INK_WARNING,
    INK_ON_WARNING,
    INK_ADVICE,
    INK_ON_ADVICE,

    INK_COUNT,
};

/* One colour on each kind of terminal. A swatch that is left out has 0 in `of_256`. */
struct swatch {
    uint32_t direct; /* 0xRRGGBB */
    uint8_t of_256, of_16, of_8;
    uint8_t lit; /* without colour: 1 if a sprite's pixel shows */
};

/* An ink, or else swatches. A theme whose swatch is left out uses the standard one. */
struct colour {
    enum ink ink;
    struct swatch standard, high_contrast, colour_blind;
};

#endif
