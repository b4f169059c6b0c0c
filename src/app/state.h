/* The inside of a session, shared by the files of this folder. Front ends see only the view. */
#ifndef APP_STATE_H
#define APP_STATE_H

#include "app/controls.h"
#include "app/messages.h"
#include "app/opening.h"
#include "app/panels/screen.h"
#include "app/panels/stack.h"
#include "app/runs/backlog.h"
#include "store/profile.h"
#include "store/runs/run.h"
#include "view/panel_builder.h"

enum {
    PARTING_BYTES = 320,
    REPEAT_MILLISECONDS = 250, /* a second press as soon as this is a held key or a double click */
};

struct last_key {
    keycode key;
    int64_t at;
};

/* A fatal move that waits for its second press. */
struct doubt {
    bool raised;
    enum action action;
    uint32_t serial; /* of the messages that ask: once they are gone, it must be asked again */
    int64_t at;
};

/* What the next keys mean, while a run is in play. */
struct intention {
    bool aiming;
    bool looking;
    bool previewing;
    bool has_preview;
    struct point cursor;
    uint32_t sight; /* how many things the look key has visited */
    struct preview preview;
    bool has_hint;
    enum action hint;
    struct doubt doubt;
};

struct walk {
    bool going;
    struct point target;
    int64_t next_at;
};

/* The run's place on its board. It is read after the frame that shows the result. */
struct ranking {
    enum result result; /* the last one that was scored */
    uint32_t rank, total;
};

/* What the current run has opened. */
struct unlocks {
    uint32_t kits;       /* a bit for each */
    uint32_t kits_noted; /* those that it has earned, new or not, and the profile knows of */
    uint8_t rung;        /* or RUNG_GROUND */
};

struct session {
    struct environment *env;
    struct preferences *preferences;
    struct settings *settings;
    struct profile profile;
    struct unlocks unlocks;
    bool best_unbroken; /* the tower has a personal best, which this run has yet to pass */
    uint32_t taught;    /* the tower's lessons, as tower_add_lesson counts them */
    bool line_by_line, hidden, over;
    int64_t now;
    int64_t input_at;
    struct last_key last_key;

    struct run *run; /* NULL when there is none */
    struct ranking ranking;
    struct backlog backlog;
    int64_t retry_at; /* while saving fails */
    struct intention intention;
    struct walk walk;
    struct replay *replay; /* NULL unless one is on display, in place of the run */

    struct last_turn last_turn;
    struct message_window window;
    struct stack stack;
    char parting[PARTING_BYTES]; /* of the last run that was left, unless that was untouched */
    bool parting_has_moves;

    bool stale;      /* the view must be built again */
    bool redraw_due; /* the view changed after it was presented */
    struct view view;
    struct ending ending;
    struct replay_status replay_status;
    struct events if_waiting;
    struct spelled_controls spelled;
    struct panel_builder builder; /* last: it is large and mostly unused, so it is never zeroed */
};

/* The run's game. There must be a run. */
static inline const struct game *session_game(const struct session *session)
{
    return &run_recording(session->run)->game;
}

/* A fault in words, with its file's name unless the player is remote. */
static inline const char *session_fault(const struct session *session, const struct fault *fault)
{
    return session->env->remote ? fault->reason : fault->message;
}

bool session_idled_out(const struct session *session);

/* The scope of the board, whatever panel lies over it. */
enum scope session_scope(const struct session *session);

/* Notes that the game on display has jumped, with nothing to animate. */
void session_cut(struct session *session);

/* Notes a step from last_turn.before with last_turn.events, and says what happened in it. */
void session_tell_turn(struct session *session, const struct game *after);

#endif
