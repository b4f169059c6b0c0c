/* The words that only this front end has. All but `go` take no turn. */
#ifndef FRONTEND_PLAIN_QUESTIONS_H
#define FRONTEND_PLAIN_QUESTIONS_H

#include "frontend/plain/phrase.h"
#include "frontend/plain/talk.h"
#include "util/nearest.h"

/* Answers the next words of the phrase, if they are a question. */
bool questions_answer(struct talk *talk, struct phrase *phrase);

void questions_offer_names(struct nearest *nearest, enum scope scope);

#endif
