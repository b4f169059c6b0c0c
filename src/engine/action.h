/* What a player can do, and why the rules may refuse it. */
#ifndef ENGINE_ACTION_H
#define ENGINE_ACTION_H

#include <stdbool.h>

#include "engine/grid.h"

/* Steps, dashes and uses of a tool are each in the order of enum direction. */
enum action {
    ACTION_UP,
    ACTION_DOWN,
    ACTION_LEFT,
    ACTION_RIGHT,
    ACTION_DASH_UP,
    ACTION_DASH_DOWN,
    ACTION_DASH_LEFT,
    ACTION_DASH_RIGHT,
    ACTION_CHARGE,
    ACTION_SLAM,
    ACTION_WAIT,
    ACTION_TAKE,
    ACTION_USE_UP,
    ACTION_USE_DOWN,
    ACTION_USE_LEFT,
    ACTION_USE_RIGHT,
    ACTION_COUNT,
};

/* A refused action takes no turn and changes nothing. */
enum refusal {
    REFUSAL_NONE,
    REFUSAL_NOT_PLAYING,
    REFUSAL_NOT_IN_MODE,
    REFUSAL_WALL,
    REFUSAL_GAP,
    REFUSAL_DOOR_SHUT,
    REFUSAL_DASH_NOT_READY,
    REFUSAL_NO_LANDING,
    REFUSAL_FULLY_CHARGED,
    REFUSAL_NO_CHARGE,
    REFUSAL_NOTHING_HERE,
    REFUSAL_TOO_DEAR,
    REFUSAL_FULL_HEALTH,
    REFUSAL_UPGRADE_AT_LIMIT,
    REFUSAL_WEBBED,
    REFUSAL_NO_TOOL,
    REFUSAL_TOOL_NOT_READY,
    REFUSAL_NO_TARGET,
    REFUSAL_STONE,
    REFUSAL_TOO_SHALLOW,
    REFUSAL_COUNT,
};

static inline bool action_is_step(enum action action)
{
    return action <= ACTION_RIGHT;
}

static inline bool action_is_dash(enum action action)
{
    return action >= ACTION_DASH_UP && action <= ACTION_DASH_RIGHT;
}

static inline bool action_is_use(enum action action)
{
    return action >= ACTION_USE_UP && action <= ACTION_USE_RIGHT;
}

static inline bool action_has_direction(enum action action)
{
    return action_is_step(action) || action_is_dash(action) || action_is_use(action);
}

/* Only for an action that has one. */
static inline enum direction action_direction(enum action action)
{
    return (enum direction)(action % DIRECTION_COUNT);
}

static inline enum action action_step(enum direction direction)
{
    return (enum action)(ACTION_UP + direction);
}

static inline enum action action_dash(enum direction direction)
{
    return (enum action)(ACTION_DASH_UP + direction);
}

static inline enum action action_use(enum direction direction)
{
    return (enum action)(ACTION_USE_UP + direction);
}

const char *action_name(enum action action);

/* Accepts any letter case. */
bool action_from_name(const char *name, enum action *action);

#endif
