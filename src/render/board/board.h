/* The board, at whatever tile size the layout chose. */
#ifndef RENDER_BOARD_BOARD_H
#define RENDER_BOARD_BOARD_H

#include "present/scene.h"
#include "render/draw_context.h"
#include "render/layout.h"

/* The game that the board shows: the view's, or the one that is being previewed. */
static inline const struct game *game_on_show(const struct view *view)
{
    return view->preview != NULL ? &view->preview->after : view->game;
}

/* Fills in the game's scene, and adds the view's advice, path, look cursor and animation. */
void scene_of_view(struct scene *scene, struct draw_context *context, const struct view *view);

/* The last step of scene_of_view: animates the events of the turn just played. */
void scene_add_motion(struct scene *scene, struct draw_context *context, const struct view *view);

void draw_board(struct draw_context *context, const struct view *view,
                const struct screen_layout *layout);

#endif
