/* The crypt's board, for the presenter's hooks `scene`, `animation` and `legend`. */
#ifndef PRESENT_CRYPT_SCENE_H
#define PRESENT_CRYPT_SCENE_H

#include "present/presenter.h"

void crypt_fill_scene(struct scene *scene, const struct game *game);
struct animation crypt_animation(const struct event *event);
void crypt_legend(struct text *text, const struct game *game);

#endif
