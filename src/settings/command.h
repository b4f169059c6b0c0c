/* Everything that a player can ask for, and the keys that ask for it. */
#ifndef SETTINGS_COMMAND_H
#define SETTINGS_COMMAND_H

#include <stdbool.h>
#include <stdint.h>

#include "engine/action.h"
#include "engine/standing.h"

/* The first ones are the engine's actions. In a panel, the steps move the selection. */
enum command {
    COMMAND_UP = ACTION_UP,
    COMMAND_DOWN = ACTION_DOWN,
    COMMAND_LEFT = ACTION_LEFT,
    COMMAND_RIGHT = ACTION_RIGHT,
    COMMAND_DASH_UP = ACTION_DASH_UP,
    COMMAND_DASH_DOWN = ACTION_DASH_DOWN,
    COMMAND_DASH_LEFT = ACTION_DASH_LEFT,
    COMMAND_DASH_RIGHT = ACTION_DASH_RIGHT,
    COMMAND_CHARGE = ACTION_CHARGE,
    COMMAND_SLAM = ACTION_SLAM,
    COMMAND_WAIT = ACTION_WAIT,
    COMMAND_TAKE = ACTION_TAKE,
    COMMAND_USE_UP = ACTION_USE_UP,
    COMMAND_USE_DOWN = ACTION_USE_DOWN,
    COMMAND_USE_LEFT = ACTION_USE_LEFT,
    COMMAND_USE_RIGHT = ACTION_USE_RIGHT,

    COMMAND_DASH = ACTION_COUNT, /* the next step is a dash */
    COMMAND_USE,                 /* or a use of the tool */
    COMMAND_LOOK,
    COMMAND_PREVIEW,
    COMMAND_BUILD,
    COMMAND_TRAVEL,
    COMMAND_FETCH,
    COMMAND_HINT,
    COMMAND_UNDO,

    COMMAND_REROLL, /* a new run, once this one has ended */
    COMMAND_RETRY,
    COMMAND_OTHER_MODE,
    COMMAND_LEARN,
    COMMAND_WAY_OUT,
    COMMAND_REVIEW,
    COMMAND_SHARE,

    COMMAND_PAUSE,
    COMMAND_FASTER,
    COMMAND_SLOWER,
    COMMAND_TAKE_OVER,
    COMMAND_PLAY_SEED,
    COMMAND_TRY,
    COMMAND_COMPARE,

    COMMAND_RESTART, /* a lesson, a puzzle or a second try at a mistake */
    COMMAND_ANSWER,
    COMMAND_CONTINUE,

    COMMAND_NEW_RUN, /* the NEW RUN button: during a run it asks first */
    COMMAND_HELP,
    COMMAND_MENU, /* also leaves a panel, a replay, looking or aiming */
    COMMAND_QUIT,
    COMMAND_QUIT_NOW,

    COMMAND_CHOOSE, /* a panel's selected row */
    COMMAND_PAGE_UP,
    COMMAND_PAGE_DOWN,

    COMMAND_COUNT,
    COMMAND_NONE = COMMAND_COUNT,
};

/* Where a command means something. Two commands may share a key if they share no scope. */
enum scope {
    SCOPE_CRYPT = 1 << MODE_CRYPT,
    SCOPE_TOWER = 1 << MODE_TOWER,
    SCOPE_ENDED = 1 << MODE_COUNT,
    SCOPE_REPLAY = SCOPE_ENDED << 1,
    SCOPE_PANEL = SCOPE_ENDED << 2,
    SCOPE_CHALLENGE = SCOPE_ENDED << 3,
};

enum {
    SCOPES_PLAYING = SCOPE_ENDED - 1,
    SCOPES_ON_BOARD = SCOPES_PLAYING | SCOPE_ENDED | SCOPE_REPLAY | SCOPE_CHALLENGE,
    SCOPES_ALL = SCOPES_ON_BOARD | SCOPE_PANEL,
};

struct command_row {
    const char *name; /* typed in --plain, and `key_NAME` in the config file */
    const char *help;
    uint32_t scopes;
    const char *keys; /* the default keys' names, separated by spaces */
};

extern const struct command_row command_table[COMMAND_COUNT];

/* The scope of a game in play. */
static inline enum scope scope_of_mode(enum mode mode)
{
    return (enum scope)(1U << mode);
}

/* Until its verdict, a challenge has its mode's commands too, and their keys come first. */
static inline enum scope scope_of_challenge(enum mode mode, bool open)
{
    return open ? (enum scope)(SCOPE_CHALLENGE | scope_of_mode(mode)) : SCOPE_CHALLENGE;
}

static inline bool command_in_mode(enum command command, enum mode mode)
{
    return (command_table[command].scopes & scope_of_mode(mode)) != 0;
}

/* Accepts any letter case. */
bool command_from_name(const char *name, enum command *command);

static inline bool command_is_action(enum command command)
{
    return command < COMMAND_DASH;
}

static inline bool command_is_step(enum command command)
{
    return command <= COMMAND_RIGHT;
}

#endif
