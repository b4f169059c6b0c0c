/* Arithmetic on a tier's colours. A tier with too few colours for it leaves them as they are. */
#ifndef RENDER_COLOUR_H
#define RENDER_COLOUR_H

#include <stdint.h>

#include "present/ink.h"
#include "render/canvas.h"
#include "settings/settings.h"

/* 0xRRGGBB for one of the standard colours from 16 to 255. */
uint32_t colour_of_index(uint32_t index);

/* How unlike two colours are, with 256 colours or more. */
int32_t colour_difference(enum tier tier, uint32_t a, uint32_t b);

uint32_t colour_mix(enum tier tier, uint32_t colour, uint32_t toward, int32_t percent);

/* A sprite's highlights and shadows. */
uint32_t colour_lighter(enum tier tier, uint32_t colour);
uint32_t colour_darker(enum tier tier, uint32_t colour);

/* palette.c: the value of every ink, for a tier, a theme and a floor. */

/* With TIER_NONE each colour is 1 where a sprite's pixel would be lit, and otherwise 0. */
struct palette {
    enum tier tier;
    enum theme theme;
    uint32_t colours[INK_COUNT];
};

/* `tower_floor` is 0 outside the tower. */
struct palette palette_for(enum tier tier, enum theme theme, uint32_t tower_floor);

/* Gives the ground and the walls a hue, at the same lightness. Only the default theme takes one. */
void palette_tint(struct palette *palette, const struct swatch *tint);

uint32_t palette_colour(const struct palette *palette, const struct colour *colour);

#endif
