/* The board as plain ASCII, one character a tile. */
#ifndef PRESENT_SKETCH_H
#define PRESENT_SKETCH_H

#include <stdint.h>

#include "engine/game.h"
#include "util/text.h"

/* Appends the GRID_WIDTH characters of one row. */
void sketch_row(struct text *text, const struct game *game, int32_t y);

/* Appends what the characters mean, as "@ you, W wraith, ...". */
void sketch_legend(struct text *text, enum mode mode);

#endif
