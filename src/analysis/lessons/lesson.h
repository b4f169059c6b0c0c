/*
 * Tiny authored boards, each with one idea. They use rules 1, so that no later rules spoil one, and
 * so a moral may say only what holds under all rules.
 */
#ifndef ANALYSIS_LESSONS_LESSON_H
#define ANALYSIS_LESSONS_LESSON_H

#include "analysis/goal.h"
#include "bots/line.h"

/* In `brief` and `moral`, {NAME} stands for that command's key. */
struct lesson {
    const char *key; /* a player's progress is stored under this, so it never changes */
    const char *title;
    const char *brief, *moral;
    const char *picture; /* rows of one length that each end in a newline, without the outer wall */
    bool starts_marked;  /* the enemies have had one turn, in which the player waited */
    struct goal goal;
    const char *answer; /* a letter an action: udlr, UDLR to dash, c charge, s slam, . wait */
};

struct course {
    const struct lesson *lessons;
    uint32_t count;

    /* The first makes a game into an empty board within these walls. The second fills a tile. */
    void (*clear)(struct game *game, struct bounds walls);
    void (*put)(struct game *game, struct point at, char glyph);
};

extern const struct course crypt_course, tower_course;

const struct course *course_of(enum mode mode);

/* The picture, in the middle of the grid. */
struct game lesson_board(enum mode mode, const struct lesson *lesson);
struct line lesson_answer(const struct lesson *lesson);

#endif
