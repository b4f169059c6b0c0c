/* What a view adds to the game's own scene: advice, a path, the look cursor and animation. */
#ifndef RENDER_BOARD_OVERLAY_H
#define RENDER_BOARD_OVERLAY_H

#include "present/scene.h"
#include "render/draw_context.h"

/* The game that the board shows: the view's, or the one that is being previewed. */
static inline const struct game *game_on_show(const struct view *view)
{
    return view->preview != NULL ? &view->preview->after : view->game;
}

/* Fills in the whole scene. */
void scene_of_view(struct scene *scene, struct draw_context *context, const struct view *view);

/* The last step of scene_of_view: animates the events of the turn just played. */
void scene_add_motion(struct scene *scene, struct draw_context *context, const struct view *view);

#endif
