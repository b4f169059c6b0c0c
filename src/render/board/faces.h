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

/* The body of a wraith with STATE_MENACING. */
static inline uint32_t colour_of_menace(const struct draw_context *context, const struct look *look)
{
    return colour_darker(context->tier, colour_of_look(context, look));
}

/* Whether the tile's sign says what a move would cost, as against what an enemy will do. */
static inline bool sign_is_verdict(const struct scene_tile *tile)
{
    return tile->sign == SIGN_COST || tile->sign == SIGN_SAFE;
}

/* Whether a large tile needs the sign in writing. A sprite says all there is to a due mark. */
static inline bool sign_has_text(const struct scene_tile *tile)
{
    return tile->sign != SIGN_NONE && (sign_looks[tile->sign].sprite[0] == NULL || tile->turns > 1);
}

struct pen pen_on_dark(const struct draw_context *context, uint32_t colour);
struct pen pen_of_sign(const struct draw_context *context, const struct scene_tile *tile);
uint16_t glyph_of_look(const struct draw_context *context, const struct look *look);
uint16_t glyph_of_missile(const struct draw_context *context, const struct look *look,
                          struct point heading);

/* A sign in one cell, to go beside something else. */
struct cell sign_cell(const struct draw_context *context, const struct scene_tile *tile);

/* A sign on bare floor. */
struct face face_of_sign(const struct draw_context *context, const struct scene_tile *tile);

/* The arrow of a tile with STATE_STEP. */
struct cell step_cell(const struct draw_context *context, const struct scene_tile *tile);

/* The digit, or '!' past 9. */
uint16_t glyph_of_number(uint32_t number);

/* `bare` is the face of the ground alone. */
struct face face_of_tile(const struct draw_context *context, const struct scene_tile *tile,
                         struct face bare);
struct cell narrow_face_of_tile(const struct draw_context *context, const struct scene_tile *tile,
                                struct face bare);

#endif
