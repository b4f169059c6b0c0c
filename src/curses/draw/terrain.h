/* The ground: its texture, and the light that falls on it. */
#ifndef CURSES_DRAW_TERRAIN_H
#define CURSES_DRAW_TERRAIN_H

#include "curses/draw/faces.h"
#include "curses/draw/sprites.h"

enum {
    LIGHTS_MAX = 24,
    LIGHT_UNIT = 12, /* lights measure in this many parts of a tile */
};

struct light {
    struct point at;
    enum ink ink;
    int32_t reach;    /* in LIGHT_UNITs */
    int32_t strength; /* percent, at the centre */
};

struct terrain_map {
    const struct scene *scene;
    struct tile_set near[3]; /* within 1, 2 and 3 tiles of open ground, diagonals included */
    uint32_t light_count;
    struct light lights[LIGHTS_MAX];
};

/* With sprites, things that move give light too. As text that would cost too many bytes a move. */
void terrain_survey(struct terrain_map *map, const struct scene *scene, bool sprites);

struct face terrain_face(const struct easel *easel, const struct terrain_map *map, struct point at);

/* Fills a tile whose size is set. */
void terrain_pixels(const struct easel *easel, const struct terrain_map *map, struct point at,
                    struct pixels *pixels);

#endif
