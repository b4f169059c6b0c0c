/*
 * A run's hits, each traced to its mistake: the latest turn from which some line stays unhurt
 * through the turn of the hit and five more, or leaves the floor or clears the room first.
 */
#ifndef ANALYSIS_REVIEW_H
#define ANALYSIS_REVIEW_H

#include "analysis/hold.h"
#include "bots/line.h"
#include "store/recording/recording.h"
#include "util/text.h"

enum {
    REVIEW_TURNS_AFTER = 5,
    REVIEW_TURNS_BACK = 20,
};

_Static_assert(REVIEW_TURNS_BACK + 1 + REVIEW_TURNS_AFTER <= HOLD_TURNS_MAX, "a line fits");

enum hit_kind {
    HIT_STEPPED_IN, /* the move itself went where the blow fell */
    HIT_STOOD,      /* the move left the player where the blow fell */
    HIT_DEAD_END,   /* it led to a place where one enemy and the walls left no safe move */
    HIT_SURROUNDED, /* the same, with several enemies */
    HIT_DASH_SPENT, /* the same, after a dash that was not ready again in time */

    HIT_ROLL,        /* with other hidden rolls, the move would have held */
    HIT_UNAVOIDABLE, /* no line holds from as far back as the review looks */
    HIT_KIND_COUNT,
};

/* An action that cost HP. `step` and `fork` are steps of the history, before their actions. */
struct hit {
    uint32_t step, turn;
    uint32_t stage; /* an index in the review's and the history's stages */
    uint32_t damage;
    enum hit_kind kind;

    uint32_t fork;                /* the mistake's step, or `step` if the hit was unavoidable */
    enum action played;           /* at the fork */
    struct short_line line;       /* from the fork; empty if the hit was unavoidable */
    struct short_line last_stand; /* from `step`, the longest that the hit could be put off */
};

/* A floor of the crypt, or a room of the tower. */
struct stage_review {
    uint32_t turns;      /* until it was left or cleared */
    uint32_t par;        /* in the tower, the turn count for the speed bonus; 0 for none */
    uint32_t hp, max_hp; /* at its end */
    uint32_t damage;
    bool has_enemies, passed;
};

/* Adds a step to its stage, and gives the hit that its action took, which may have no damage. */
struct hit stage_review_add(struct stage_review *stage, struct history *history, uint32_t step);

/* The lists are whole once review_work has returned true. */
struct review {
    struct history *history;
    struct hit *hits;
    uint32_t hit_count;
    uint32_t traced; /* how many of the hits, counted from the last */
    struct stage_review *stages;
    uint32_t stage_count;
    bool out_of_memory; /* the hits stop short */
    struct review_work *work;
};

/* NULL, or why this run may not be reviewed. */
const char *review_refusal(const struct recording *recording);

/* NULL when memory runs out. The history must outlast the review, and not change. */
struct review *review_new(struct history *history);
void review_free(struct review *review);

/* Tries about this many states, and says whether the review is complete. */
bool review_work(struct review *review, uint32_t states);
void review_finish(struct review *review);
uint32_t review_percent(const struct review *review);

/* Sums over one review or several. */
struct review_totals {
    uint32_t stages, damage;  /* of the floors or rooms with enemies */
    uint32_t timed, over_par; /* those that were passed and have a par, and the turns beyond it */
    uint32_t mistakes;
    uint32_t kinds[HIT_KIND_COUNT];
};

void review_add_up(const struct review *review, struct review_totals *totals);

/* The latest hit that has been traced to a line, if it was on the last floor or room; or NULL. */
const struct hit *review_way_out(const struct review *review);

static inline bool hit_has_line(const struct hit *hit)
{
    return hit->kind != HIT_UNAVOIDABLE;
}

/* Whether the player is to blame. */
static inline bool hit_is_mistake(const struct hit *hit)
{
    return hit->kind < HIT_ROLL;
}

/* The game's turn before the mistake. */
static inline uint32_t hit_fork_turn(const struct hit *hit)
{
    return hit->turn - (hit->step - hit->fork);
}

/* The same, counted on its floor or in its room, as the board shows it. */
static inline uint32_t hit_stage_turn(const struct history *history, const struct hit *hit)
{
    return hit->fork - history_stage(history, hit->stage).step;
}

/* How long a line from the fork must stay unhurt. */
static inline uint32_t hit_turns_to_hold(const struct hit *hit)
{
    return hit->step - hit->fork + 1 + REVIEW_TURNS_AFTER;
}

struct line hit_line(const struct hit *hit);

/* mistake.c: what went wrong. */

/* The kind of a mistake whose fork and lines are known. */
enum hit_kind mistake_kind(struct history *history, const struct hit *hit);

const char *hit_kind_name(enum hit_kind kind); /* "Got surrounded" */

/* Each appends a sentence: why the move that was played failed, and what the line does. */
void hit_tell_why(struct text *text, struct history *history, const struct hit *hit);
void hit_tell_line(struct text *text, struct history *history, const struct hit *hit);

/* Where and when, and then both of those with the line's actions, on up to three lines. */
void hit_report(struct text *text, struct history *history, const struct hit *hit);

/* "up ×2, left" */
void line_list(struct text *text, const uint8_t *actions, uint32_t length);

/* review_modes.c: what a review needs to know of each mode. */
struct review_class {
    uint32_t (*par)(const struct game *game);

    /* Or NULL. Finds a line that passes a floor in par, from its start. */
    bool (*par_line)(const struct game *game, struct line *line);

    /* Changes all that the player cannot see, in one of `rerolls` ways. */
    void (*reroll)(struct game *game, uint32_t way);
    uint32_t rerolls;
};

const struct review_class *review_class_of(const struct game *game);

#endif
