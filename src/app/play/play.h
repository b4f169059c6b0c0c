/*
 * Turns commands and clicks into moves on any game: aiming, looking, previews, hints and walks.
 * It changes no game and opens no screen. Whoever owns the game plays the moves that come out.
 */
#ifndef APP_PLAY_PLAY_H
#define APP_PLAY_PLAY_H

#include "bots/travel.h"
#include "view/view_buffer.h"

enum {
    REPEAT_MILLISECONDS = 250, /* a second press as soon as this is a held key or a double click */
};

/* A fatal move that waits for its second press. */
struct fatal_warning {
    bool given;
    enum action action;
    uint32_t serial; /* of the messages that hold the warning: once they go, it is given again */
    int64_t at;
};

/* What the next keys mean. Any change to the game clears it. */
struct intention {
    bool aiming, looking, previewing;
    bool aims_tool; /* and not a dash */
    bool has_preview, has_hint;
    struct point cursor;
    uint32_t sight; /* how many things the look key has visited */
    struct preview preview;
    enum action hint;
    struct fatal_warning warning;
};

/* Ordinary steps, one a tick, until arrival, danger or a key. */
struct walk {
    bool going;
    bool at_once; /* with no pause between the steps */
    struct point target;
    int64_t next_at;
};

/* Set the first three fields, and zero the rest. */
struct play {
    struct ui *ui;
    const struct game *game;
    const struct assists *assists;
    struct intention intention;
    struct walk walk;
};

/*
 * Both return what is left for the owner to do: an action to play, COMMAND_TRAVEL when a walk has
 * begun, COMMAND_UNDO, COMMAND_NEW_RUN, COMMAND_MENU, or COMMAND_NONE.
 */
enum command play_command(struct play *play, enum command command);
enum command play_click(struct play *play, struct point tile);

/* Tells the player what came of an action that the owner tried after ui_begin_turn. */
void play_report(struct play *play, enum refusal refusal);

/* The repeat guard. When it drops a command, it says why. */
bool play_drops_repeat(struct play *play, enum command command);

/* Completes a view that was begun on the game. */
void play_fill(const struct play *play, struct view_buffer *buffer);

/* Steps move the cursor, the look key visits each thing in turn, and all else stops looking. */
void look_command(struct play *play, enum command command);

/* Sets out for the nearest such place, or from one of several for the next. Says why if it cannot.
 */
bool walk_begin(struct play *play, enum destination destination);

/* Gives the walk's next step, if one is due. */
bool walk_next(struct play *play, enum action *action);
bool walk_has_arrived(const struct play *play);

#endif
