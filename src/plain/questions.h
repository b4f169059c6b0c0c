/* The words that only this front end has. All but `go` take no turn. */
#ifndef PLAIN_QUESTIONS_H
#define PLAIN_QUESTIONS_H

#include "plain/phrase.h"
#include "plain/talk.h"
#include "util/names.h"

/* Answers the next words of the phrase, if they are a question. */
bool questions_answer(struct talk *talk, struct phrase *phrase);

void questions_offer_names(struct nearest *nearest, enum scope scope);

#endif
