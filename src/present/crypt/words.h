/* The crypt's events, refusals and tiles in words, for the presenter's hooks. */
#ifndef PRESENT_CRYPT_WORDS_H
#define PRESENT_CRYPT_WORDS_H

#include "present/presenter.h"

enum news crypt_words_event(struct text *text, const struct game *game, const struct event *event);
void crypt_words_refusal(struct text *text, const struct game *game, enum refusal refusal);
void crypt_words_tile(struct text *text, const struct game *game, struct point at);

#endif
