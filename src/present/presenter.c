#include "present/presenter.h"

#include <string.h>

static const struct presenter *const presenters[MODE_COUNT] = {
    [MODE_CRYPT] = &crypt_presenter,
    [MODE_TOWER] = &tower_presenter,
};

const struct presenter *mode_presenter(enum mode mode)
{
    return presenters[mode];
}

const struct presenter *game_presenter(const struct game *game)
{
    return mode_presenter(game->setup.mode);
}

void scene_of_game(struct scene *scene, const struct game *game)
{
    memset(scene, 0, sizeof *scene);
    game_presenter(game)->scene(scene, game);
    scene_tile_at(scene, game_standing(game).player)->actor = &player_look;
}
