/* The commands that only plain mode has, such as "threats". All but "go" take no turn. */
#ifndef FRONTEND_PLAIN_QUERIES_H
#define FRONTEND_PLAIN_QUERIES_H

#include "frontend/plain/phrase.h"
#include "frontend/plain/state.h"
#include "util/nearest.h"

/* Answers the next words of the phrase, if they are a query. */
bool queries_answer(struct plain *plain, struct phrase *phrase);

void queries_offer_names(struct nearest *nearest, enum scope scope);

#endif
