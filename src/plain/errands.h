/* The menu's entries, typed by name at the board: "scores", "daily tower", "seed 2BE569". */
#ifndef PLAIN_ERRANDS_H
#define PLAIN_ERRANDS_H

#include "plain/phrase.h"
#include "plain/talk.h"
#include "util/names.h"

/* Says whether the phrase was one. It takes the rest of the line. */
bool errands_run(struct talk *talk, struct phrase phrase);

void errands_list(struct talk *talk);
void errands_offer_names(const struct talk *talk, struct nearest *nearest);

#endif
