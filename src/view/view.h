/*
 * Everything on display, as data. Strings are UTF-8, safe to print, and never NULL unless a
 * comment says so. Times are in milliseconds, on the clock that the session is given.
 */
#ifndef VIEW_VIEW_H
#define VIEW_VIEW_H

#include <stdbool.h>
#include <stdint.h>

#include "engine/game.h"
#include "settings/command.h"
#include "settings/settings.h"
#include "view/panel.h"

enum {
    MESSAGE_BYTES = 200,
    MESSAGES_MAX = 32,
    HINT_LENGTHS = 3,
    BUTTONS_MAX = 11,
    VIEW_RECENT_MAX = 5,
    VIEW_PASSED_MAX = 12,
    ENDING_LINES_MAX = 9,
};

struct message {
    char text[MESSAGE_BYTES]; /* repeats are already folded in, as " ×N" */
    enum tone tone;
};

/* One turn's messages. The front end shows them all, in sequence if need be, and fades them. */
struct messages {
    uint32_t serial; /* changes with every new batch */
    int64_t since;
    bool lasting; /* a tip or a warning: its last page stays until the serial changes */
    uint32_t count;
    uint32_t of_turn; /* how many of the first only tell the events of a turn */
    struct message list[MESSAGES_MAX];
};

/* The step that led to the game on display, for animation. A jump or an undo has no events. */
struct last_turn {
    uint32_t serial; /* changes whenever the game does */
    int64_t since;   /* any key moves this far into the past, which skips the animation */
    struct game before;
    struct events events;
};

/*
 * What an action would do now. All are illegal when the player is not the one to move, and on the
 * tower's board unless there is more to show than its marks: an aim, a preview or an assist.
 */
struct prospect {
    bool legal;
    struct point tile; /* the neighbour for a step or strike, else the landing or the target */
    uint32_t damage;   /* mark the tile with this cost when it is not 0 */
    bool fatal;
    bool trap;   /* assist: it costs nothing, but every move after it does */
    bool hinted; /* assist: the solver's choice */
};

enum focus {
    FOCUS_PLAY,
    FOCUS_AIM,     /* a dash or a tool awaits its direction: mark what each would reach */
    FOCUS_LOOK,    /* `cursor` is on a tile, which `caption` explains */
    FOCUS_PREVIEW, /* see `preview` */
    FOCUS_ENDED,   /* see `ending` */
    FOCUS_REPLAY,  /* a recording, a live game or a line: see `replay` */
    FOCUS_VERDICT, /* a challenge takes no more moves: see `challenge` */
};

/* An action tried on a copy, with the enemies' replies. `caption` tells it in words. */
struct preview {
    enum action action;
    struct game after;
    struct events events;
};

/* The line of keys below the board. */
struct hint_line {
    const char *keys; /* a click on these opens the help */
    const char *back; /* "Esc done", which follows them and leads back when clicked; or NULL */
};

struct button {
    enum command command;
    const char *label; /* "NEW RUN" */
    const char *key;   /* "R", or "" */
};

enum click_kind {
    CLICK_COMMAND,
    CLICK_TILE,
    CLICK_ROW,
};

/* What a front end hands back when something on display is clicked. */
struct click {
    enum click_kind kind;
    enum command command;
    struct point tile;
    uint32_t row; /* an index into the panel's rows */
};

/* Shown over the dimmed board, above the view's buttons. */
struct ending {
    bool won;
    bool offers_lessons, offers_floors;
    const char *title;  /* "RUN ENDED" or "VICTORY" */
    const char *prompt; /* "Press R or tap NEW RUN" */
    uint32_t line_count;
    const char *lines[ENDING_LINES_MAX]; /* the cause first, then in falling importance */
};

enum replay_kind {
    REPLAY_RECORDED,
    REPLAY_LIVE,
    REPLAY_LINE, /* moves that were never played, such as the par line */
    REPLAY_HIT,  /* a review's: a line from the mistake that led to a hit */
};

struct marked_move {
    bool shown;
    enum action action;
    struct point tile;
};

struct replay_status {
    enum replay_kind kind;
    const char *title;  /* "Replay", "The way out", "Watching Ada" */
    const char *state;  /* "Playing ×2", "Paused", "End", "Live" */
    const char *action; /* the name of the step just played, or NULL after a jump */
    bool playing;
    uint32_t position, length;
    struct tile_set path;            /* the tiles that a line has yet to cross */
    struct marked_move played, held; /* at a mistake */
};

enum challenge_state {
    CHALLENGE_OPEN,
    CHALLENGE_MET,
    CHALLENGE_FAILED,
    CHALLENGE_ANSWERING, /* the answer is being played out */
    CHALLENGE_ANSWERED,
};

/* A lesson, a puzzle or a second try at a mistake. Its title is the view's `run`. */
struct challenge_status {
    enum challenge_state state;
    const char *goal;     /* "Reach the gate unhurt in 7" */
    const char *progress; /* "5 left", "Solved", or "" */
    bool has_next;
};

struct passed_floor {
    uint32_t number;
    uint32_t turns;
    uint32_t par; /* 0 in a mode that has none */
};

struct view {
    const struct settings *settings;
    const struct game *game; /* NULL when a panel stands alone, with no board behind it */
    struct standing standing;
    const struct last_turn *last_turn;
    const struct messages *messages;

    /* The run so far, the latest first. */
    const struct message *recent[VIEW_RECENT_MAX]; /* NULL past the last */
    uint32_t passed_count;
    struct passed_floor passed[VIEW_PASSED_MAX];

    const char *run;      /* "Run 1" */
    const char *seed;     /* "2BE569", to follow "Layout seed" where there is room */
    const char *tags;     /* "Daily · Assisted", "Practice" or "" */
    const char *stage;    /* "Floor 1", "Floor 1 of 6" or "Floor 2 · Fight 1/3" */
    const char *trouble;  /* NULL, or "Not saving: the disk is full", shown while it lasts */
    const char *help_key; /* "?", for "? help", or NULL for a viewer with no keys */
    struct hint_line hints[HINT_LENGTHS]; /* to fit 80, 56 and 30 columns */

    enum focus focus;
    bool aims_tool;      /* with FOCUS_AIM; or else it is a dash */
    struct point cursor; /* the player, or the tile being looked at */
    /* NULL, or a few sentences about the tile looked at or stood on, or the preview. It wraps. */
    const char *caption;
    struct prospect prospects[ACTION_COUNT];
    const struct events *if_waiting;          /* in the tower, what a wait would bring; or NULL */
    const struct preview *preview;            /* or NULL */
    const struct ending *ending;              /* or NULL */
    const struct replay_status *replay;       /* or NULL */
    const struct challenge_status *challenge; /* or NULL */

    /* An ending's are shown at every size. Others go beside the touch pad, most needed first. */
    uint32_t button_count;
    struct button buttons[BUTTONS_MAX];

    const struct panel *panel; /* or NULL; it lies over all else, and takes the input */
    uint32_t panel_serial;     /* changes when another panel opens or comes back to the top */
};

#endif
