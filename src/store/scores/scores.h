/* An xlogfile, read as a stream. One that is missing is empty, and a damaged line is passed over.
 */
#ifndef STORE_SCORES_SCORES_H
#define STORE_SCORES_SCORES_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#include "store/fault.h"
#include "store/scores/score.h"

enum {
    SCORES_LINES_MAX = 1000000,
    BOARD_ROWS_MAX = 50,
};

/* Visits each score, oldest first. A visitor returns false to stop. */
bool scores_each(const char *path, bool (*visit)(void *context, const struct score *score),
                 void *context, struct fault *fault);

/*
 * The runs that ended last, less `skip`, latest first. The time does not grow with the file, so it
 * looks behind at most 1 MiB of lines that are not scores.
 */
size_t scores_recent(const char *path, size_t skip, struct score *list, size_t most);

struct board {
    /* Set these. */
    const struct score *mine; /* a run to rank, whether or not it is in the file; or NULL */
    enum mode mode;
    enum category category;
    uint32_t day; /* for CATEGORY_DAILY: one day_of, or 0 for all */

    /* scores_fill_boards sets these. Of two equal runs, the earlier is ahead. */
    uint32_t total; /* `mine` included */
    uint32_t rank;  /* of `mine`, from 1 */
    bool mine_is_listed;
    size_t count;
    struct score rows[BOARD_ROWS_MAX];
};

/* Fills any number of boards in one pass. */
bool scores_fill_boards(const char *path, struct board *boards, size_t count, struct fault *fault);

/* Sets up the board on which a run ranks. */
void board_for(struct board *board, const struct score *mine);

/* Adds a whole line unless the run has one, and flushes it. Runs do this for themselves. */
bool scores_append(const char *path, const struct score *score, struct fault *fault);

#endif
