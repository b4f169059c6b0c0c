/* The value of every ink, for a tier, a theme and a floor. */
#ifndef RENDER_PALETTE_H
#define RENDER_PALETTE_H

#include <stdint.h>

#include "present/ink.h"
#include "render/canvas.h"
#include "settings/settings.h"

/* With TIER_NONE each colour is 1 where a sprite's pixel would be lit, and otherwise 0. */
struct palette {
    enum tier tier;
    enum theme theme;
    uint32_t colours[INK_COUNT];
};

/* `tower_floor` is 0 outside the tower. */
struct palette palette_for(enum tier tier, enum theme theme, uint32_t tower_floor);

uint32_t palette_colour(const struct palette *palette, const struct colour *colour);

#endif
