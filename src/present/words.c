#include "present/words.h"

enum news words_news(struct text *text, const struct game *game, const struct event *event)
{
    return game_presenter(game)->event(text, game, event);
}

bool words_event(struct text *text, const struct game *game, const struct event *event)
{
    return words_news(text, game, event) != NEWS_NONE;
}

void words_refusal(struct text *text, const struct game *game, enum refusal refusal)
{
    game_presenter(game)->refusal(text, game, refusal);
}

void words_fate(struct text *text, const struct game *game)
{
    const enum status status = game_standing(game).status;

    if (status == STATUS_DEAD || status == STATUS_WON)
        game_presenter(game)->fate(text, game);
    else
        text_add(text, "still alive");
}

void words_stage(struct text *text, const struct game *game)
{
    game_presenter(game)->stage(text, game);
}

void words_tile(struct text *text, const struct game *game, struct point at)
{
    game_presenter(game)->tile(text, game, at);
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
