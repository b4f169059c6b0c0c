/* The board's symbols, each with its meaning. */
#ifndef PRESENT_LEGEND_H
#define PRESENT_LEGEND_H

#include "engine/game.h"
#include "present/scene.h"

enum {
    LEGEND_MAX = 80,
};

struct symbol {
    struct scene_tile tile;
    const char *meaning;
};

struct legend {
    uint32_t count;
    struct symbol list[LEGEND_MAX];
};

/* The tile is put on floor, unless it is a gap. */
static inline void legend_add(struct legend *legend, struct scene_tile tile, const char *meaning)
{
    if (tile.ground == GROUND_WALL)
        tile.ground = GROUND_FLOOR;
    if (legend->count < LEGEND_MAX)
        legend->list[legend->count++] = (struct symbol){tile, meaning};
}

/* The presenters' hooks `list_symbols`. */
void crypt_list_symbols(struct legend *legend, const struct game *game);
void tower_list_symbols(struct legend *legend, const struct game *game);

#endif
