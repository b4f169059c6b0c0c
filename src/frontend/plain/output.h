/* Plain mode's buffered standard output. */
#ifndef FRONTEND_PLAIN_OUTPUT_H
#define FRONTEND_PLAIN_OUTPUT_H

#include <stdbool.h>
#include <stddef.h>

#include "util/text.h"

enum {
    SENTENCE_BYTES = 2048,
};

struct output {
    bool ascii;
    bool gone;   /* the reader has gone, or a signal asked the game to quit */
    int failure; /* errno, if a write failed for another reason */
    size_t length;
    char bytes[4 * SENTENCE_BYTES];
};

/* Prints one line. Lines are not wrapped: a terminal does that, and a screen reader need not. */
void say(struct output *out, const char *format, ...) PRINTF_LIKE(2, 3);

/* Prints "> " with no newline. */
void say_prompt(struct output *out);

void output_flush(struct output *out);

#endif
