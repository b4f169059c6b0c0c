/* An xlogfile, as a stream. One that is missing is empty, and a damaged line is passed over. */
#ifndef STORE_SCORES_SCORES_H
#define STORE_SCORES_SCORES_H

#include <stdbool.h>
#include <stdint.h>

#include "store/fault.h"
#include "store/scores/score.h"
#include "util/lines.h"

enum {
    /* With more than this in lines that are too long or not text, it is no score file. */
    SCORES_JUNK_MAX = 64 << 20,
};

/* Start with `struct score_reader reader = {.lines.file = file}`. */
struct score_reader {
    struct lines lines;
    uint64_t junk; /* the bytes of such lines so far */
};

/* As lines_next, but gives a line that is too long or binary as an empty one, within the limit. */
enum line_result scores_next_line(struct score_reader *reader);

/* The fault for a result of scores_next_line other than LINE_READ. It returns false. */
bool scores_fault(enum line_result result, const char *path, struct fault *fault);

/* Visits each score, oldest first. A visitor returns false to stop. */
bool scores_each(const char *path, bool (*visit)(void *context, const struct score *score),
                 void *context, struct fault *fault);

/* Looks only near the end of the file. */
bool scores_last(const char *path, struct score *score);

/* Reads the whole file for a line of the run that got at least as far. */
bool scores_contain(const char *path, const struct score *score);

enum append {
    APPEND_NEW,      /* the run has just ended, so only the last lines can be its own */
    APPEND_AGAIN,    /* an earlier try may have worked, so the whole file is searched */
    APPEND_RESTORED, /* as APPEND_NEW, but not flushed, since it could be restored again */
};

/* Adds a whole line, unless it finds one of the run that got at least as far. */
bool scores_append(const char *path, const struct score *score, enum append how,
                   struct fault *fault);

#endif
