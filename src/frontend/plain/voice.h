/* What the front end says, on its way to standard output. */
#ifndef FRONTEND_PLAIN_VOICE_H
#define FRONTEND_PLAIN_VOICE_H

#include <stdbool.h>
#include <stddef.h>

#include "util/text.h"

enum {
    SENTENCE_BYTES = 2048,
};

struct voice {
    bool ascii;
    bool gone;   /* nobody listens any more, or a signal asked the game to leave */
    int failure; /* errno, when output failed for any other reason than that */
    size_t length;
    char bytes[4 * SENTENCE_BYTES];
};

/* Says one line. Lines are not wrapped: a terminal does that, and a screen reader need not. */
void say(struct voice *voice, const char *format, ...) PRINTF_LIKE(2, 3);

/* Leaves the cursor after it. */
void say_prompt(struct voice *voice);

void voice_flush(struct voice *voice);

#endif
