/* A breadth-first search of the crypt, which shares only the step with the solver. */
#ifndef TESTS_SUPPORT_PLAIN_SEARCH_H
#define TESTS_SUPPORT_PLAIN_SEARCH_H

#include "engine/crypt/crypt.h"

/* Tries every unhurt line, a turn at a time, with no pruning. 0 if none leaves in time. */
uint32_t fewest_turns(const struct crypt *start, uint32_t most);

#endif
