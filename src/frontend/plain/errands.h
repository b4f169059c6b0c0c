/* The menu's entries, typed by name at the board: "scores", "daily tower", "seed 2BE569". */
#ifndef FRONTEND_PLAIN_ERRANDS_H
#define FRONTEND_PLAIN_ERRANDS_H

#include "frontend/plain/phrase.h"
#include "frontend/plain/talk.h"
#include "util/nearest.h"

/* Says whether the phrase was one. It takes the rest of the line. */
bool errands_run(struct talk *talk, struct phrase phrase);

void errands_list(struct talk *talk);
void errands_offer_names(const struct talk *talk, struct nearest *nearest);

#endif
