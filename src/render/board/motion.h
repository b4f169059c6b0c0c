/*
 * Animation is an afterimage over the finished turn, so the board is never out of date and a
 * key can cut it short. A turn with nothing to show asks for no further frame.
 */
#ifndef RENDER_BOARD_MOTION_H
#define RENDER_BOARD_MOTION_H

#include "present/scene.h"
#include "render/draw_context.h"

void scene_add_motion(struct scene *scene, struct draw_context *context, const struct view *view);

#endif
