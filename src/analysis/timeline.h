/* A run of moments to step through: a recording's own, or the way out of its death. */
#ifndef ANALYSIS_TIMELINE_H
#define ANALYSIS_TIMELINE_H

#include "bots/way_out.h"
#include "store/recording/recording.h"
#include "util/text.h"

struct reel {
    const struct recording *recording;
    bool is_way_out;
    uint32_t fork; /* the recording's step at which the way out begins */
    struct way_out way_out;
};

/* Fails only for want of memory. */
bool reel_find_way_out(struct reel *reel, const struct recording *recording);

uint32_t reel_length(const struct reel *reel);

/* The game at a position, and what led to it. `events` may be NULL. */
void reel_seek(const struct reel *reel, uint32_t position, struct game *game,
               struct events *events);

/* The start of the next floor or room, or with -1 of this one or the one before. */
uint32_t reel_jump(const struct reel *reel, uint32_t position, int32_t direction);

/* The tiles that a way out crosses after a position. */
struct tile_set reel_path(const struct reel *reel, uint32_t position);

/* Where a way out begins and how it ends, and then its actions. */
void reel_tell_way_out(struct text *text, const struct reel *reel);
void reel_list_actions(struct text *text, const struct reel *reel);

#endif
