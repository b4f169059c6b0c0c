/* A board that is no run: it has a goal, a verdict and instant retry, and nothing is recorded. */
#ifndef APP_CHALLENGE_H
#define APP_CHALLENGE_H

#include "analysis/goal.h"
#include "app/activity.h"
#include "bots/line.h"

enum {
    CHALLENGE_TITLE_BYTES = 64,
    CHALLENGE_TEXT_BYTES = 320,
};

/* In `brief` and `moral`, {NAME} stands for that command's key. Either may be empty. */
struct challenge {
    struct game start;
    struct goal goal;
    struct line answer; /* one line that meets the goal; any other is accepted too */
    char title[CHALLENGE_TITLE_BYTES];
    char brief[CHALLENGE_TEXT_BYTES]; /* shown until the goal is met; it may cover the board */
    char moral[CHALLENGE_TEXT_BYTES]; /* shown once it is */
    bool is_puzzle;                   /* so it shows a floor of its seed, which anyone can name */
};

enum challenge_result {
    CHALLENGE_SOLVED, /* at the first attempt, with no help */
    CHALLENGE_MISSED, /* the first attempt failed, was taken back, or had help */
    CHALLENGE_SOLVED_LATER,
};

/* Whoever serves challenges one after another. It must outlast the board. */
struct challenge_series {
    /* Or NULL. Each result comes at most once for a challenge. What is said follows the verdict. */
    void (*note)(struct challenge_series *series, enum challenge_result result);

    /* Fills in the next challenge. False closes the board. */
    bool (*next)(struct challenge_series *series, struct challenge *challenge);
};

/* Copies the challenge. `series` may be NULL. Says why when it returns NULL. */
struct activity *challenge_open(struct ui *ui, const struct challenge *challenge,
                                struct challenge_series *series);

#endif
