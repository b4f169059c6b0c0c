/* The tower's puzzles: the last moves of a fight. */
#include "analysis/puzzles/puzzle_class.h"

enum {
    TILES_IN_AN_HP = 4,
};

static uint32_t least_turns(const struct game *game, const struct distance_map *to_goal)
{
    (void)game;
    (void)to_goal;
    return 1;
}

static uint32_t remaining(const struct game *game, const struct distance_map *to_goal)
{
    const struct tower *const tower = &game->tower;

    (void)to_goal;
    return TILES_IN_AN_HP * tower_enemy_hp(tower) +
           (uint32_t)point_distance(tower->player, tower_nearest_enemy(tower));
}

/* A step or a dash toward any of the nearest enemies, which includes a light attack. */
static bool is_straight(const struct game *game, enum action action,
                        const struct distance_map *to_goal)
{
    const struct tower *const tower = &game->tower;
    const int32_t least = point_distance(tower->player, tower_nearest_enemy(tower));

    (void)to_goal;
    if (!action_is_step(action) && !action_is_dash(action))
        return false;
    for (uint32_t id = 0; id < tower->enemy_slots; id++) {
        const struct enemy *const enemy = &tower->enemies[id];
        const struct point ahead = point_step(tower->player, action_direction(action));

        if (enemy_present(enemy) && point_distance(enemy->at, ahead) < least)
            return true;
    }
    return false;
}

/* Combat has no dice, so it is enough to prove the puzzle again with all that is unseen blanked. */
static bool is_free_of_rolls(const struct puzzle *puzzle, const struct distance_map *to_goal)
{
    struct line_search search = {&tower_puzzles, puzzle->goal, ACTION_COUNT, 2,
                                 .steps = UINT32_MAX};
    struct game blank = puzzle->game;

    (void)to_goal;
    if (blank.tower.plan.role == ROOM_BOSS)
        return false;
    tower_blank(&blank.tower);
    line_search_run(&search, &blank);
    return search.found == 1 && search.first.length == puzzle->solution.length &&
           memcmp(search.first.actions, puzzle->solution.actions, search.first.length) == 0;
}

static const char *theme_of(const struct event *event)
{
    switch (event->kind) {
    case EVENT_DASH:
        return "dash";
    case EVENT_SLAM:
        return "slam";
    case EVENT_ATTACK:
        return event->detail != 0 ? "lunge" : NULL;
    case EVENT_STUN:
        return event->amount > 0 ? "stun" : NULL;
    case EVENT_ENEMY_HURT:
    case EVENT_ENEMY_DIED:
        if (event->detail == SUBJECT_PLAYER)
            return NULL;
        return subject_is_tower_enemy(event->detail) ? "crossfire" : "terrain";
    default:
        return NULL;
    }
}

static void add_themes(struct puzzle *puzzle, const struct game *before, enum action action,
                       const struct events *events)
{
    (void)before;
    if (action == ACTION_WAIT)
        puzzle_add_theme(puzzle, "wait");
    if (action > ACTION_TAKE)
        puzzle_add_theme(puzzle, "tool");
    for (uint32_t i = 0; i < events->count; i++)
        if (theme_of(&events->list[i]) != NULL)
            puzzle_add_theme(puzzle, theme_of(&events->list[i]));
}

const struct puzzle_class tower_puzzles = {
    .goal = GOAL_CLEAR,
    .turns_least = 3,
    .turns_most = 5,
    .stages = 6,
    .moves_back = 8,
    .seeds_to_try = 18,
    .efforts = {6, 9, 14, 21},
    .tour = tower_tour,
    .least_turns = least_turns,
    .remaining = remaining,
    .is_straight = is_straight,
    .is_free_of_rolls = is_free_of_rolls,
    .add_themes = add_themes,
    .plain_theme = "footwork",
};
