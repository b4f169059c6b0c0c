/* What puzzles need of each mode, and the search that the modes share. */
#ifndef ANALYSIS_PUZZLES_PUZZLE_CLASS_H
#define ANALYSIS_PUZZLES_PUZZLE_CLASS_H

#include <string.h>

#include "analysis/puzzles/puzzle.h"

enum {
    PUZZLE_TURNS_MAX = 12,
};

/* A search through the real step for the lines that meet a goal. Set the fields down to `steps`. */
struct line_search {
    const struct puzzle_class *class;
    struct goal goal;
    enum action actions;     /* it tries those before this one, in order */
    uint32_t wanted;         /* it stops at this many lines */
    struct scratch *scratch; /* or NULL; it merges lines that meet, so `wanted` must be 1 */
    uint32_t steps;          /* it gives up when these run out */

    struct distance_map to_goal; /* see line_search_prepare */
    uint32_t found;
    struct line first;
    struct line path;
};

struct puzzle_class {
    enum goal_kind goal;
    uint32_t turns_least, turns_most;
    uint32_t stages;       /* the tour is searched for puzzles on this many floors or fights */
    uint32_t moves_back;   /* and this many moves back from the end of each */
    uint32_t seeds_to_try; /* for the difficulty that was ordered */
    uint8_t efforts[DIFFICULTY_MOST - 1]; /* the least for each difficulty from 2 */

    /* The tour's next moves: to the end of the floor or fight, or to the next room. Frozen. */
    bool (*tour)(const struct game *game, struct scratch *scratch, struct line *line);

    /* Or NULL. Maps a distance that no line can beat: see `least_turns`. */
    void (*map)(const struct game *game, struct distance_map *to_goal);

    /* The first is a lower bound, and the second is how far off the goal looks. */
    uint32_t (*least_turns)(const struct game *game, const struct distance_map *to_goal);
    uint32_t (*remaining)(const struct game *game, const struct distance_map *to_goal);

    /* Whether an action heads straight for the goal. */
    bool (*is_straight)(const struct game *game, enum action action,
                        const struct distance_map *to_goal);

    /* Whether the solution stays the only one, whatever the board does not show. */
    bool (*is_free_of_rolls)(const struct puzzle *puzzle, const struct distance_map *to_goal);

    /* Adds the themes of one move of the solution, played from `before`. */
    void (*add_themes)(struct puzzle *puzzle, const struct game *before, enum action action,
                       const struct events *events);
    const char *plain_theme; /* for a puzzle with no other */
};

extern const struct puzzle_class crypt_puzzles, tower_puzzles;

/* tour_tower.c. With no enemy, the nearest is the player's own tile. */
bool tower_tour(const struct game *game, struct scratch *scratch, struct line *line);
struct point tower_nearest_enemy(const struct tower *tower);
uint32_t tower_enemy_hp(const struct tower *tower);

/* search.c. Prepare once for a position, and run it for as many goals as need be. */
void line_search_prepare(struct line_search *search, const struct game *game);
void line_search_run(struct line_search *search, const struct game *game);

/*
 * How hard the line found is to see, for a player who goes by `remaining`. Each move adds the
 * square of the turns that they must look ahead before it is plainly the best.
 */
uint32_t line_search_effort(const struct line_search *search, const struct game *game);

static inline void puzzle_add_theme(struct puzzle *puzzle, const char *theme)
{
    uint32_t at = 0;

    while (puzzle->themes[at] != NULL && strcmp(puzzle->themes[at], theme) != 0)
        at++;
    if (at < PUZZLE_THEMES_MAX)
        puzzle->themes[at] = theme;
}

#endif
