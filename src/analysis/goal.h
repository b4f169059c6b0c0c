/* What a lesson, a puzzle or a second try asks of the player. Every goal is to be met unhurt. */
#ifndef ANALYSIS_GOAL_H
#define ANALYSIS_GOAL_H

#include "engine/game.h"
#include "util/text.h"

enum goal_kind {
    GOAL_GATE,  /* leave the floor */
    GOAL_CLEAR, /* clear the room */
    GOAL_HOLD,  /* last for the turns, or else do either of those first */
};

struct goal {
    enum goal_kind kind;
    uint32_t turns; /* 0 for as many as it takes, except with GOAL_HOLD */
};

enum goal_verdict {
    GOAL_OPEN,
    GOAL_MET,
    GOAL_HURT,
    GOAL_LATE,
    GOAL_REFUSED, /* the rules refused the action, so nothing has changed */
};

/* Plays an action, the goal's turn number `turn` from 1, and lists what happened in `events`. */
enum goal_verdict goal_step(struct goal goal, uint32_t turn, struct game *game, enum action action,
                            struct events *events);

/* As in JSON: "gate", "clear" or "hold". */
const char *goal_key(enum goal_kind kind);

/* "Reach the gate unhurt in 7" */
void goal_describe(struct text *text, struct goal goal);

#endif
