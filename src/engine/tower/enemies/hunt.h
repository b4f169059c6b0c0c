/* What an enemy's class is written with: these moves, and the shapes in turn.h. */
#ifndef ENGINE_TOWER_ENEMIES_HUNT_H
#define ENGINE_TOWER_ENEMIES_HUNT_H

#include "engine/tower/turn.h"

enum {
    PATH_STEPS_MAX = 48,
};

/* A flood from the player that spreads only as far as it is asked to. */
struct paths {
    const struct tower *tower;
    int32_t count;
    bool complete;
    struct tile_set vacant;                 /* when the flood began */
    struct tile_set within[PATH_STEPS_MAX]; /* tiles at most this many steps away */
};

static inline void paths_begin(struct paths *paths, const struct tower *tower)
{
    paths->tower = tower;
    paths->count = 0;
    paths->complete = false;
}

/* The free neighbours of a tile: along the longer way to the player first, then the shorter. */
uint32_t paths_choices(const struct tower *tower, struct point from,
                       struct point choices[DIRECTION_COUNT]);

/* The next tile on the way, or `from` when no step helps. */
struct point paths_step(struct paths *paths, struct point from);

/* The same for a large enemy, by the ways that are wide enough for it. */
struct point paths_step_large(const struct tower *tower, const struct enemy *enemy);

static inline const struct enemy_rules *hunt_numbers(const struct tower *tower,
                                                     const struct enemy *enemy)
{
    return &tower_rules_of(tower)->enemies[enemy->kind];
}

/* The Manhattan distance to the player. */
int32_t hunt_range(const struct turn *turn, const struct enemy *enemy);
bool hunt_sees_player(const struct tower *tower, struct point from);

/* Whether the player is in sight along a row or column, and no farther than `reach`. */
bool hunt_in_line(const struct tower *tower, struct point from, int32_t reach);

/* Moves to a free tile, or stays if given its own. */
void hunt_walk(struct turn *turn, struct enemy *enemy, struct point to);

/* Takes up to this many steps toward the player, and stops beside them. */
void hunt_approach(struct turn *turn, struct paths *paths, struct enemy *enemy, int32_t steps);

/* Each takes one step, if a tile that way is free. */
void hunt_back_away(struct turn *turn, struct enemy *enemy);
void hunt_toward(struct turn *turn, struct enemy *enemy, struct point goal);

/* Whether its pause still runs. If so, that grows a turn shorter. */
bool hunt_pauses(struct enemy *enemy);

/* Begins to mark, with the player's tile as the target. */
void hunt_mark(struct turn *turn, struct enemy *enemy, enum mark_kind kind);
void hunt_mark_at(struct turn *turn, struct enemy *enemy, enum mark_kind kind, struct point target);

/* Runs to the farthest free tile of the lane to its target. True if that ends at an obstacle. */
bool hunt_rush(struct turn *turn, struct enemy *enemy);

/* Jumps to its target, or next to it, if it fits there. */
void hunt_leap(struct turn *turn, struct enemy *enemy);

/* Leaves a web on each of these tiles that is bare floor. */
void hunt_spin(struct tower *tower, struct tile_set tiles);

/* patterns.c: the hooks of a boss that attacks in patterns. */

/* Steps toward the player, and marks the patterns that are due. */
void patterns_hunt(struct turn *turn, struct paths *paths, struct enemy *boss, int32_t steps);
void patterns_mark(const struct marker *plain, const struct enemy *boss);
struct volley patterns_volley(const struct tower *tower, const struct enemy *boss);

/* It rests only after the last beat of its phase. */
void patterns_after_attack(struct turn *turn, struct enemy *boss);

/* Gives each phase one of these pairs, in an order that the seed picks. */
void patterns_deal(struct plan *plan, struct stream *stream,
                   const uint8_t pairs[BOSS_PHASES][BOSS_BEATS]);

/* mason.c: turns free floor into walls or gaps, and takes down its oldest works to do so. */
void mason_build(struct turn *turn, struct tile_set tiles, bool gaps);

#endif
