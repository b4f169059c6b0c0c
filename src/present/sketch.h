/* The board as plain ASCII, one character a tile. */
#ifndef PRESENT_SKETCH_H
#define PRESENT_SKETCH_H

#include "engine/game.h"
#include "util/text.h"

struct sketch {
    char rows[GRID_HEIGHT][GRID_WIDTH + 1];
};

struct sketch sketch_of_game(const struct game *game);

/* Appends what the characters mean, as "@ you, W wraith, ...". */
void sketch_legend(struct text *text, const struct game *game);

#endif
