#include "present/presenter.h"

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
