/* The tower's board. */
#ifndef PRESENT_TOWER_SCENE_H
#define PRESENT_TOWER_SCENE_H

#include "present/presenter.h"

/* The presenter's hooks `scene`, `animation` and `legend`. */
void tower_fill_scene(struct scene *scene, const struct game *game);
struct animation tower_animation(const struct event *event);
void tower_legend(struct text *text, const struct game *game);

/* One item on bare floor. */
struct scene_tile tile_of_item(const struct tower *tower, const struct item *item);

#endif
