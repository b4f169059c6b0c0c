/*
 * Puzzles: positions from real seeds in which exactly one line meets the goal in the fewest turns,
 * heading straight for the goal fails, and no hidden roll matters.
 *
 * Every seed has a tour: a fixed way to play it, with the first kit on rung 0. A puzzle's id is a
 * seed and a number of moves along its tour. The tours are frozen, as rulesets are, and use no bot.
 */
#ifndef ANALYSIS_PUZZLES_PUZZLE_H
#define ANALYSIS_PUZZLES_PUZZLE_H

#include "analysis/goal.h"
#include "bots/line.h"

enum {
    TOUR_MOVES_MAX = 999,
    PUZZLE_ID_BYTES = 24,
    PUZZLE_THEMES_MAX = 6,
    DIFFICULTY_MOST = 5,
};

/* What every command says of text that puzzle_id_parse refuses, which is its one argument. */
#define PUZZLE_ID_COMPLAINT "'%.60s' is not a puzzle's id, which looks like C1-2BE569-41"

struct puzzle_id {
    enum mode mode;
    uint32_t rules;
    uint32_t seed;
    uint32_t moves;
};

struct puzzle {
    struct puzzle_id id;
    uint8_t setup[TOUR_MOVES_MAX]; /* enum action: the id's moves */
    struct game game;
    struct goal goal;
    struct line solution;
    uint32_t difficulty;                       /* from 1 to DIFFICULTY_MOST */
    const char *themes[PUZZLE_THEMES_MAX + 1]; /* at least one, and then NULL */
};

/* Accepts any letter case, and blanks or punctuation around the id, as seed_parse does. */
bool puzzle_id_parse(const char *text, struct puzzle_id *id);
void puzzle_id_write(struct text *text, struct puzzle_id id);

/* Fails if this version lacks the id's rules, or the id names no position with one solution. */
bool puzzle_load(struct puzzle_id id, struct scratch *scratch, struct puzzle *puzzle);

/* Visits a seed's puzzles, at most one for each floor or room. The rules must exist. */
void puzzles_of_seed(enum mode mode, uint32_t rules, uint32_t seed, struct scratch *scratch,
                     void (*visit)(void *context, const struct puzzle *puzzle), void *context);

struct puzzle_order {
    enum mode mode;
    uint32_t rules;
    uint32_t difficulty;
    uint64_t dice; /* equal orders get equal puzzles */
};

/* Finds a puzzle quickly: of the difficulty ordered, or else the nearest that it came across. */
bool puzzle_serve(struct puzzle_order order, struct scratch *scratch, struct puzzle *puzzle);

#endif
