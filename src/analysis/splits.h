/* How a run went, floor by floor, up to its score: a daily that was played on stops at its end. */
#ifndef ANALYSIS_SPLITS_H
#define ANALYSIS_SPLITS_H

#include "store/recording/recording.h"

enum {
    SPLIT_FLOORS_MAX = 48,
    SPLIT_SQUARES_MAX = 48,
};

/* From best to worst. */
enum grade {
    GRADE_IN_PAR,
    GRADE_UNHURT,
    GRADE_HURT,
    GRADE_DIED,
    GRADE_COUNT,
};

/* In the tower, the sum of a floor's fights. */
struct split {
    uint32_t turns, par, damage;
    enum grade grade;
    bool passed;
};

/* The lists hold as much of the start of a long run as fits. */
struct splits {
    enum result result;
    uint32_t floor;   /* the last that was played */
    uint32_t damage;  /* of the whole run */
    int64_t over_par; /* turns, on the floors and in the rooms that were passed */
    uint32_t floor_count, square_count;
    struct split floors[SPLIT_FLOORS_MAX];
    enum grade squares[SPLIT_SQUARES_MAX]; /* one for each floor or fight that was passed or lost */
    bool cut;                              /* there were more squares */
};

void splits_of(struct splits *splits, const struct recording *recording);

#endif
