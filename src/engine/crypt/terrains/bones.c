/* Bones block everyone until the player breaks them, which takes a turn: a wait that is free. */
#include "engine/crypt/terrains/terrains.h"

static void pile_up(struct crypt *crypt, struct terrain_tile *tile)
{
    terrain_set_open(crypt, tile, false, NULL);
}

const struct terrain_class bones = {
    .key = "bones",
    .open_glyph = '.',
    .closed_glyph = '%',
    .prepare = pile_up,
};
