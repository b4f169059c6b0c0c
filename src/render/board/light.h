/* The glow around gates, treasure and the player. */
#ifndef RENDER_BOARD_LIGHT_H
#define RENDER_BOARD_LIGHT_H

#include "present/scene.h"
#include "render/draw_context.h"

enum {
    LIGHTS_MAX = 24,
    LIGHT_UNIT = 12, /* positions are in twelfths of a tile, from the centre of tile (0, 0) */
};

struct light {
    struct point at;
    uint32_t colour;
    int32_t reach;
    int32_t strength; /* percent, at the centre */
};

struct lights {
    uint32_t count;
    struct light list[LIGHTS_MAX];
    struct tile_set reached;
};

/* Adds a thing's glow, if it has one. Without lighting, only the wide glow of an exit is shown. */
void lights_add(struct lights *lights, const struct draw_context *context, struct point at,
                const struct look *look);

/* Brightens a colour by the light at a position. The light is divided by `dullness`. */
uint32_t lights_shine(const struct lights *lights, uint32_t colour, int32_t x, int32_t y,
                      int32_t dullness);

#endif
