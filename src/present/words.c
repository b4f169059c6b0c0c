#include "present/words.h"

#include <inttypes.h>

#include "present/crypt/words.h"
#include "present/tower/describe.h"
#include "present/tower/messages.h"
#include "present/tower/names.h"

enum news words_news(struct text *text, const struct game *game, const struct event *event)
{
    if (game->setup.mode == MODE_TOWER)
        return tower_add_event(text, &game->tower, event);
    return crypt_words_event(text, event) ? NEWS_MAIN : NEWS_NONE;
}

bool words_event(struct text *text, const struct game *game, const struct event *event)
{
    return words_news(text, game, event) != NEWS_NONE;
}

void words_refusal(struct text *text, const struct game *game, enum refusal refusal)
{
    if (game->setup.mode == MODE_TOWER)
        tower_add_refusal(text, &game->tower, refusal);
    else
        crypt_words_refusal(text, refusal);
}

void words_fate(struct text *text, const struct game *game)
{
    const struct standing standing = game_standing(game);

    if (standing.status == STATUS_WON)
        text_add(text, "defeated the Warden");
    else if (standing.status != STATUS_DEAD)
        text_add(text, "still alive");
    else if (game->setup.mode == MODE_TOWER)
        tower_add_death(text, standing.killer);
    else
        text_add(text, "clawed by a wraith");
}

void words_stage(struct text *text, const struct game *game)
{
    if (game->setup.mode == MODE_TOWER)
        tower_add_place(text, &game->tower);
    else
        text_add(text, "Floor %" PRIu32, game->crypt.floor);
}

void words_tile(struct text *text, const struct game *game, struct point at)
{
    if (game->setup.mode == MODE_TOWER)
        tower_describe_tile(text, &game->tower, at);
    else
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
