/* Events, refusals and runs in words, for both modes. Each function appends to `text`. */
#ifndef PRESENT_WORDS_H
#define PRESENT_WORDS_H

#include <stdbool.h>

#include "engine/game.h"
#include "present/presenter.h"
#include "util/text.h"

/* An event's message, given the game after its step. */
enum news words_news(struct text *text, const struct game *game, const struct event *event);

/* The same, for a caller that wants every message. False if the event has none. */
bool words_event(struct text *text, const struct game *game, const struct event *event);

/* "A wall is in the way" */
void words_refusal(struct text *text, const struct game *game, enum refusal refusal);

/* How a run stands or ended, in lower case: "clawed by a wraith", "defeated the Warden". */
void words_fate(struct text *text, const struct game *game);

/* "Floor 1", or "Floor 2 · Fight 1/3" */
void words_stage(struct text *text, const struct game *game);

/* What is on a tile, with its exact rules, in a few sentences. */
void words_tile(struct text *text, const struct game *game, struct point at);

/* "in par", "unhurt", "without a strike", "with all the gold" */
const char *words_feat(enum crypt_feat feat);

/* "s", unless the count is 1. */
static inline const char *words_plural(uint64_t count)
{
    return count == 1 ? "" : "s";
}

#endif
