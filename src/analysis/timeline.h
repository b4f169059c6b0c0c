/* A sequence of game states to step through: a recording's own, or a line that forks from it. */
#ifndef ANALYSIS_TIMELINE_H
#define ANALYSIS_TIMELINE_H

#include "bots/line.h"
#include "store/recording/recording.h"

struct timeline {
    const struct recording *recording;
    bool is_line;
    uint32_t fork;    /* the recording's step at which the line begins */
    struct line line; /* it stays on one floor, or in one room */
};

uint32_t timeline_length(const struct timeline *timeline);

/* The game at a position, and what led to it. `events` may be NULL. */
void timeline_seek(const struct timeline *timeline, uint32_t position, struct game *game,
                   struct events *events);

/* The start of the next floor or room, or with -1 of this one or the one before. */
uint32_t timeline_jump(const struct timeline *timeline, uint32_t position, int32_t direction);

/* The tiles that a line crosses after a position. */
struct tile_set timeline_path(const struct timeline *timeline, uint32_t position);

#endif
