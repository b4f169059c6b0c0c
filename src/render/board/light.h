/* The glow around gates, treasure and the player. */
#ifndef RENDER_BOARD_LIGHT_H
#define RENDER_BOARD_LIGHT_H

#include "render/board/scene.h"

enum {
    LIGHTS_MAX = 24,
    LIGHT_UNIT = 12, /* places are measured in this many parts of a tile, from the first's centre */
};

struct light {
    struct point at;
    enum ink ink;
    int32_t reach;
    int32_t strength; /* percent, at the centre */
};

struct lights {
    uint32_t count;
    struct light list[LIGHTS_MAX];
    struct tile_set reached;
};

/* Does nothing for a thing that gives no light. Without lighting, only a way out gives any. */
void lights_add(struct lights *lights, const struct draw_context *context, struct point at,
                enum thing thing);

/* A colour in the light that falls on a place. A dull surface takes one part in `dullness`. */
uint32_t lights_shine(const struct lights *lights, const struct draw_context *context,
                      uint32_t colour, int32_t x, int32_t y, int32_t dullness);

#endif
