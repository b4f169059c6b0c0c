/* A face is a tile drawn as text, in one or two cells. */
#ifndef RENDER_BOARD_FACES_H
#define RENDER_BOARD_FACES_H

#include "present/scene.h"
#include "render/draw_context.h"

struct face {
    struct cell left, right;
};

static inline uint32_t colour_of_look(const struct draw_context *context, const struct look *look)
{
    return palette_colour(&context->palette, &look->colour);
}

struct pen pen_on_dark(const struct draw_context *context, uint32_t colour);
struct pen pen_of_sign(const struct draw_context *context, const struct scene_tile *tile);
uint16_t glyph_of_sign(const struct draw_context *context, const struct scene_tile *tile);
uint16_t glyph_of_look(const struct draw_context *context, const struct look *look);
uint16_t glyph_of_missile(const struct draw_context *context, const struct look *look,
                          struct point heading);

/* A sign in one cell, to go beside something else. */
struct cell sign_cell(const struct draw_context *context, const struct scene_tile *tile);

/* The digit, or '+' past 9. */
uint16_t glyph_of_number(uint32_t number);

/* `bare` is the face of the ground alone. */
struct face face_of_tile(const struct draw_context *context, const struct scene_tile *tile,
                         struct face bare);
struct cell narrow_face_of_tile(const struct draw_context *context, const struct scene_tile *tile,
                                struct face bare);

#endif
