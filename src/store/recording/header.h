/* What a recording says of its run before the first action. */
#ifndef STORE_RECORDING_HEADER_H
#define STORE_RECORDING_HEADER_H

#include <stdbool.h>
#include <stdint.h>

#include "engine/standing.h"
#include "store/fault.h"
#include "store/store.h"
#include "util/invocation.h"
#include "util/lines.h"

enum origin {
    ORIGIN_RANDOM,
    ORIGIN_CHOSEN,   /* a seed that was typed or is played again, or a run that lost its rank */
    ORIGIN_DAILY,    /* the first try at the seed of the day on which the run started */
    ORIGIN_PRACTICE, /* taken over from a replay or the way out, and never ranked */
    ORIGIN_COUNT,
};

struct header {
    struct setup setup;
    enum origin origin;
    uint32_t number; /* "Run 12" */
    int64_t started; /* seconds since 1970 */
    uint64_t player_id;
    uint64_t nonce; /* random, to tell apart runs that began in the same second; 0 in format 1 */
    char player[PLAYER_NAME_BYTES]; /* from a file, so escape it */
};

enum {
    DAILY_GRACE_SECONDS = 3600,
};

/* The day of a time, as seed_of_day counts them. */
static inline uint32_t day_of(int64_t seconds)
{
    return (uint32_t)(seconds / DAY_SECONDS);
}

/* A daily must end before this time. From then on, anyone may see its replays. */
static inline int64_t daily_deadline(uint32_t day)
{
    return ((int64_t)day + 1) * DAY_SECONDS + DAILY_GRACE_SECONDS;
}

/* Pasting from a web page can turn a space into the two bytes of a no-break one. */
#define RECORDING_BLANKS " \t\xC2\xA0"

enum {
    HEADER_BYTES = 512,
};

void header_format(const struct header *header, struct text *text);
bool header_read(struct lines *lines, const char *path, struct header *header, struct fault *fault);

/* The next line of a recording that is not blank. Anything but LINE_READ or LINE_END is a fault. */
enum line_result recording_next_line(struct lines *lines, const char *path, struct fault *fault);

#endif
