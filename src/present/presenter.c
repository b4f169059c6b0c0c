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

void scene_of_game(struct scene *scene, const struct game *game)
{
    scene_clear(scene);
    game_presenter(game)->scene(scene, game);
    scene_tile_at(scene, game_standing(game).player)->actor = &player_look;
}

void words_fate(struct text *text, const struct game *game)
{
    const enum status status = game_standing(game).status;

    if (status == STATUS_DEAD || status == STATUS_WON)
        game_presenter(game)->fate(text, game);
    else
        text_add(text, "still alive");
}

const char *words_feat(enum crypt_feat feat)
{
    static const char *const feats[FEAT_COUNT] = {
        [FEAT_IN_PAR] = "in par",
        [FEAT_UNHURT] = "unhurt",
        [FEAT_NO_STRIKE] = "without a strike",
        [FEAT_ALL_GOLD] = "with all the gold",
    };

    return feats[feat];
}
