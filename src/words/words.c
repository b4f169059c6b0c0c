#include "words/words.h"

#include <inttypes.h>

#include "words/crypt_words.h"

bool words_event(struct text *text, const struct game *game, const struct event *event)
{
    (void)game;
    return crypt_words_event(text, event);
}

void words_refusal(struct text *text, const struct game *game, enum refusal refusal)
{
    (void)game;
    crypt_words_refusal(text, refusal);
}

void words_fate(struct text *text, const struct game *game)
{
    crypt_words_fate(text, &game->crypt);
}

void words_stage(struct text *text, const struct game *game)
{
    text_add(text, "Floor %" PRIu32, game->crypt.floor);
}

void words_tile(struct text *text, const struct game *game, struct point at)
{
    crypt_words_tile(text, &game->crypt, at);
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

const char *words_plural(uint64_t count)
{
    return count == 1 ? "" : "s";
}
