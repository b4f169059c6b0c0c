/* Words that both modes share. */
#ifndef PRESENT_WORDS_H
#define PRESENT_WORDS_H

#include <stdbool.h>

#include "engine/game.h"
#include "present/presenter.h"
#include "util/text.h"

/* How a run stands or ended, in lower case: "clawed by a wraith", "defeated the Warden". */
void words_fate(struct text *text, const struct game *game);

/* "in par", "unhurt", "without a strike", "with all the gold" */
const char *words_feat(enum crypt_feat feat);

/* "s", unless the count is 1. */
static inline const char *words_plural(uint64_t count)
{
    return count == 1 ? "" : "s";
}

#endif
