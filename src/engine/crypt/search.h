/* The exact search for the quickest way to the gate, through the real step. */
#ifndef ENGINE_CRYPT_SEARCH_H
#define ENGINE_CRYPT_SEARCH_H

#include <stdbool.h>
#include <stdint.h>

#include "engine/crypt/crypt.h"
#include "engine/scratch.h"

enum {
    /* No path is longer than the board has tiles, so a line always fits. */
    CRYPT_LINE_MAX = GRID_TILES + UINT8_MAX,
};

struct crypt_line {
    uint32_t length;
    uint8_t actions[CRYPT_LINE_MAX]; /* enum action */
};

struct crypt_goal {
    uint8_t spare_turns; /* beyond the shortest path, which ignores wraiths and terrain */
    bool may_be_clawed;  /* arriving alive is enough */
    uint32_t step_limit; /* give up after this many steps; 0 for no limit */
    uint8_t waits;       /* how many it may buy */
    bool any_line;       /* the first line found will do */
};

enum crypt_verdict {
    CRYPT_FOUND,
    CRYPT_NO_WAY,
    CRYPT_GAVE_UP,
};

/* Finds a line that meets the goal in the fewest turns, or the best so far at the step limit. */
enum crypt_verdict crypt_search(const struct crypt *start, struct crypt_goal goal,
                                struct scratch *scratch, struct crypt_line *line);

/* The search that defines a fair floor. From a floor's start, the line's length is its par. */
bool crypt_prove(const struct crypt *start, struct scratch *scratch, struct crypt_line *line);

#endif
