/* Why a file could not be used, in words for the player. */
#ifndef STORE_FAULT_H
#define STORE_FAULT_H

#include <stdbool.h>
#include <stdint.h>

#include "util/text.h"

enum fault_kind {
    FAULT_NONE,
    FAULT_MISSING,
    FAULT_SYSTEM,
    FAULT_DAMAGED,
    FAULT_NEWER, /* a format or ruleset that this version does not have */
    FAULT_TOO_LARGE,
    FAULT_BUSY, /* another copy of the game is playing the run */
};

enum {
    FAULT_REASON_BYTES = 256,
    FAULT_MESSAGE_BYTES = 768,
};

/* Both texts are escaped already. */
struct fault {
    enum fault_kind kind;
    char reason[FAULT_REASON_BYTES];   /* "No space left on device" */
    char message[FAULT_MESSAGE_BYTES]; /* "PATH:LINE: reason" */
};

/* Both return false, for a failing caller to pass on. `line` is 0 for the file as a whole. */
bool fault_set(struct fault *fault, enum fault_kind kind, const char *path, uint64_t line,
               const char *format, ...) PRINTF_LIKE(5, 6);
bool fault_from_errno(struct fault *fault, const char *path);

/* Adds advice to `message` but not to `reason`, which is for players who cannot reach the file. */
bool fault_advise(struct fault *fault, const char *mend);

#endif
