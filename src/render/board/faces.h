/* Tiles as text: one or two characters each. */
#ifndef RENDER_BOARD_FACES_H
#define RENDER_BOARD_FACES_H

#include "render/board/scene.h"

struct face {
    struct cell left, right;
};

enum ink ink_of_thing(enum thing thing);
struct pen pen_of_sign(const struct draw_context *context, const struct scene_tile *spot);
uint16_t glyph_of_sign(const struct draw_context *context, const struct scene_tile *spot);
uint16_t glyph_of_thing(const struct draw_context *context, enum thing thing);
uint16_t glyph_of_bolt(const struct draw_context *context, struct point heading);

/* A sign in one cell, to go beside something else. */
struct cell sign_cell(const struct draw_context *context, const struct scene_tile *spot);

/* '+' past 9. */
uint16_t glyph_of_number(uint32_t number);

/* `bare` is the face of the ground alone. */
struct face face_of_spot(const struct draw_context *context, const struct scene_tile *spot,
                         struct face bare);
struct cell narrow_face_of_spot(const struct draw_context *context, const struct scene_tile *spot,
                                struct face bare);

#endif
