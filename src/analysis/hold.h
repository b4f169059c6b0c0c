/*
 * The exact search for a line that holds: one that stays unhurt for a given number of turns, or
 * leaves the floor or clears the room first. It works in slices, so that a long search holds up no
 * screen.
 */
#ifndef ANALYSIS_HOLD_H
#define ANALYSIS_HOLD_H

#include "engine/game.h"

enum {
    HOLD_TURNS_MAX = 26,
};

/* A line no longer than this search needs. A review keeps two for every hit. */
struct short_line {
    uint8_t length;
    uint8_t actions[HOLD_TURNS_MAX]; /* enum action */
};

enum hold_verdict {
    HOLD_SEARCHING,
    HOLD_FOUND,
    HOLD_NONE,
};

/* A state on the line being tried, and the actions from it that cost no HP, the best last. */
struct hold_frame {
    struct game game;
    uint8_t untried;
    uint8_t actions[ACTION_COUNT];
};

/* Set `scratch`, and call hold_reset. */
struct hold {
    struct scratch *scratch;
    enum hold_verdict verdict;
    struct short_line line;    /* with HOLD_FOUND */
    struct short_line longest; /* with HOLD_NONE: the line that stayed unhurt the longest */

    uint32_t turns;
    uint32_t depth;
    struct distance_map to_exit;
    struct hold_frame frames[HOLD_TURNS_MAX];
};

/* Forgets the states that have been tried. */
void hold_reset(struct hold *hold);

/*
 * Begins a search for a line of 1 to HOLD_TURNS_MAX turns. It skips the states that have been tried
 * since the reset, so those searches must have failed, with the same last turn and the same rolls.
 */
void hold_begin(struct hold *hold, const struct game *start, uint32_t turns);

/* Searches on until there is a verdict or `*states` is 0. Each state tried takes one from it. */
enum hold_verdict hold_search(struct hold *hold, uint32_t *states);

/* The first blow in a step that cost the player HP, or NULL. */
const struct event *first_blow(const struct events *events);

#endif
