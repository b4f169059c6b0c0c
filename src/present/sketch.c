
#include <ctype.h>

#include "present/presenter.h"

/* A capital marks an elite. A calm wraith gets one too, so that all wraiths share a letter. */
static char letter_of(const struct scene_tile *tile)
{
    const struct look *const look = tile->actor != NULL ? tile->actor : tile->item;

    if (look == NULL)
        return ground_letter(tile->ground);
    if (tile_is(tile, STATE_ELITE) || tile_is(tile, STATE_CALM))
        return (char)toupper((unsigned char)look->ascii);
    return look->ascii;
}

struct sketch sketch_of_game(const struct game *game)
{
    struct sketch sketch = {0};
    struct scene scene;

    scene_of_game(&scene, game);
    for (int32_t y = 0; y < GRID_HEIGHT; y++) {
        for (int32_t x = 0; x < GRID_WIDTH; x++)
            sketch.rows[y][x] = letter_of(scene_peek(&scene, point_at(x, y)));
    }
    return sketch;
}

void sketch_legend(struct text *text, const struct game *game)
{
    text_add(text, "%c you", player_look.ascii);
    game_presenter(game)->legend(text, game);
}
