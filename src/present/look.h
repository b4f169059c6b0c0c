/* How one thing is drawn, on every kind of terminal and at every tile size. */
#ifndef PRESENT_LOOK_H
#define PRESENT_LOOK_H

#include <stdbool.h>

#include "present/ink.h"

/* The sizes of sprites, in pixels a side. */
enum {
    SPRITE_TINY = 3,
    SPRITE_SMALL = 4,
    SPRITE_MEDIUM = 5,
    SPRITE_LARGE = 6,
};

enum look_style {
    STYLE_GLYPH, /* a coloured glyph on the ground */
    STYLE_INSET, /* a coloured glyph on black */
    STYLE_BLOCK, /* a dark glyph on a coloured block */
    STYLE_CROWD, /* a block only with colour, since a crowd in reverse video hides the player */
};

/* The light that a thing casts. */
struct glow {
    uint8_t reach;    /* in twelfths of a tile */
    uint8_t strength; /* percent, at the centre */
    enum ink ink;     /* INK_OWN for the colour of the thing */
};

/*
 * The lines of `sprite` hold a square picture for each size, side by side with a space between,
 * the largest first. A number may cover the bottom right corner.
 *   . clear   o the look's colour   + lighter   - darker   # dark   * white
 *   a the player's accent   g gold   r red   s steel
 *   v a visor: white, or dark on a white body
 *   e an open eye, c a closed one: these are characters, and take the whole cell
 * Every look has sizes 6 and 4. `fine` may add sizes 5, 4 and 3 for terminals with quadrants, in
 * half pixels, so twice as wide as they are high; a cell shows only two colours. What is missing
 * there is made from the square pictures. A thing that covers 2x2 tiles may have sizes 12, 10
 * and 8.
 */
struct look {
    char ascii;
    uint16_t glyph;
    uint16_t pair[3]; /* if set, replaces the glyph where there is colour and a second column */
    enum look_style style;
    bool obstacle; /* nobody can stand on it */
    bool missile;  /* it is drawn as an arrow along its heading */
    struct colour colour;
    struct glow glow;
    const char *sprite[2 * SPRITE_LARGE];
    const char *fine[SPRITE_MEDIUM];
};

/* What is written on a tile: first the warnings, then the advice. */
enum sign {
    SIGN_NONE,
    SIGN_COST, /* of a move: the only sign that shows its damage */
    SIGN_CLAW,
    SIGN_RUSH_UP, /* each group of four is in the order of enum direction */
    SIGN_RUSH_DOWN,
    SIGN_RUSH_LEFT,
    SIGN_RUSH_RIGHT,
    SIGN_GAZE_UP,
    SIGN_GAZE_DOWN,
    SIGN_GAZE_LEFT,
    SIGN_GAZE_RIGHT,
    SIGN_BOLT,
    SIGN_LASER_UPRIGHT,
    SIGN_LASER_LEVEL,
    SIGN_LASER_SLANTED,
    SIGN_BURST,
    SIGN_SPIKES,
    SIGN_ARRIVAL,
    SIGN_PILLAR,
    SIGN_WEB,
    SIGN_PIT,
    SIGN_SHIELD,
    SIGN_LINK,
    SIGN_TRAP,

    SIGN_SAFE,
    SIGN_HINT_UP,
    SIGN_HINT_DOWN,
    SIGN_HINT_LEFT,
    SIGN_HINT_RIGHT,
    SIGN_LANDING,
    SIGN_PATH,

    SIGN_COUNT,
};

/* These appear in both modes. The rest are in each mode's rows. */
extern const struct look player_look, gold_look, potion_look;

/* A sign takes its colour from how urgent it is. One with no sprite shows its glyph. */
extern const struct look sign_looks[SIGN_COUNT];

/* The column at which the picture of this width starts in a sprite's lines, or -1 for none. */
int32_t sprite_column(const char *const *lines, int32_t width);

static inline bool look_is_block(const struct look *look)
{
    return look->style == STYLE_BLOCK || look->style == STYLE_CROWD;
}

#endif
