/* Sprites as pixels, two to a cell. */
#ifndef RENDER_BOARD_SPRITES_H
#define RENDER_BOARD_SPRITES_H

#include <stdint.h>

#include "present/look.h"
#include "render/draw_context.h"

struct pixels {
    int32_t size;
    uint32_t colours[SPRITE_LARGE][SPRITE_LARGE];
    uint16_t eyes[SPRITE_LARGE / 2][SPRITE_LARGE]; /* by cell: a dark glyph, or 0 */
};

/* Draws a look's sprite over what is there, with `body` as the main colour. */
void sprite_stamp(const struct draw_context *context, struct pixels *pixels,
                  const struct look *look, uint32_t body);

#endif
