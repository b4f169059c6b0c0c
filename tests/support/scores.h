/* Reads a score file directly, as a check on what the game makes of it. */
#ifndef TESTS_SUPPORT_SCORES_H
#define TESTS_SUPPORT_SCORES_H

#include "store/scores/scores.h"

/* Gives up to `most` of the last lines, the latest first, and says how many. */
size_t last_scores(const char *path, struct score *list, size_t most);

#endif
