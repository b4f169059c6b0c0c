#include "present/words.h"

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
