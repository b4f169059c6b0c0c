/* Tiles as text: one or two characters each. */
#ifndef RENDER_BOARD_FACES_H
#define RENDER_BOARD_FACES_H

#include "render/board/scene.h"

struct face {
    struct cell left, right;
};

enum ink ink_of_thing(enum thing thing);
struct pen pen_of_sign(const struct easel *easel, const struct spot *spot);
uint16_t glyph_of_sign(const struct easel *easel, const struct spot *spot);
uint16_t glyph_of_thing(const struct easel *easel, enum thing thing);
uint16_t glyph_of_bolt(const struct easel *easel, struct point heading);

/* A sign in one cell, to go beside something else. */
struct cell sign_cell(const struct easel *easel, const struct spot *spot);

/* '+' past 9. */
uint16_t glyph_of_number(uint32_t number);

/* `bare` is the face of the ground alone. */
struct face face_of_spot(const struct easel *easel, const struct spot *spot, struct face bare);
struct cell narrow_face_of_spot(const struct easel *easel, const struct spot *spot,
                                struct face bare);

#endif
