/* Pixel art for tiles of 4x4 and 6x6 pixels, two to a cell. */
#ifndef RENDER_BOARD_SPRITES_H
#define RENDER_BOARD_SPRITES_H

#include <stdint.h>

#include "render/board/scene.h"

enum {
    SPRITE_SMALL = 4,
    SPRITE_LARGE = 6,
};

struct pixels {
    int32_t size;
    uint32_t colours[SPRITE_LARGE][SPRITE_LARGE];
    uint16_t eyes[SPRITE_LARGE / 2][SPRITE_LARGE]; /* by cell: a dark glyph, or 0 */
};

bool sign_has_sprite(enum sign sign);

/* Each draws over what is there, with `body` as the main colour. */
void sprite_of_thing(const struct draw_context *context, struct pixels *pixels, enum thing thing,
                     uint32_t body);
void sprite_of_sign(const struct draw_context *context, struct pixels *pixels, enum sign sign,
                    uint32_t body);
void sprite_of_streak(const struct draw_context *context, struct pixels *pixels, uint32_t body);
void sprite_of_cursor(const struct draw_context *context, struct pixels *pixels);

#endif
