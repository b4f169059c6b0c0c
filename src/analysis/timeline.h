/* A sequence of game states to step through: a recording's own, or the way out of its death. */
#ifndef ANALYSIS_TIMELINE_H
#define ANALYSIS_TIMELINE_H

#include "bots/way_out.h"
#include "store/recording/recording.h"
#include "util/text.h"

struct timeline {
    const struct recording *recording;
    bool is_way_out;
    uint32_t fork; /* the recording's step at which the way out begins */
    struct way_out way_out;
};

/* Fails when the search finds none within its limits, or for want of memory. */
bool timeline_find_way_out(struct timeline *timeline, const struct recording *recording);

uint32_t timeline_length(const struct timeline *timeline);

/* The game at a position, and what led to it. `events` may be NULL. */
void timeline_seek(const struct timeline *timeline, uint32_t position, struct game *game,
                   struct events *events);

/* The start of the next floor or room, or with -1 of this one or the one before. */
uint32_t timeline_jump(const struct timeline *timeline, uint32_t position, int32_t direction);

/* The tiles that a way out crosses after a position. */
struct tile_set timeline_path(const struct timeline *timeline, uint32_t position);

/* Where a way out begins and how it ends, and then its actions. */
void timeline_tell_way_out(struct text *text, const struct timeline *timeline);
void timeline_list_actions(struct text *text, const struct timeline *timeline);

#endif
