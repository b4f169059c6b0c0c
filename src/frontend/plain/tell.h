/* Tells what has changed in the view. */
#ifndef FRONTEND_PLAIN_TELL_H
#define FRONTEND_PLAIN_TELL_H

#include "frontend/plain/talk.h"

/* Only what happened, for the steps in the middle of a walk. */
void tell_messages(struct talk *talk);

/* What happened and how things now stand. `asked` is false on a tick, when less is repeated. */
void tell_news(struct talk *talk, bool asked);

/* All that is on display, as if for the first time. */
void tell_again(struct talk *talk);

uint64_t hash_of_words(uint64_t hash, const char *words);

#endif
