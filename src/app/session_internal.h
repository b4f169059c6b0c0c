/*
 * The parts of a session. Only the files that connect them see this: each part is given what it
 * needs, and returns what it wants done.
 */
#ifndef APP_SESSION_INTERNAL_H
#define APP_SESSION_INTERNAL_H

#include "app/panels/stack.h"
#include "app/session.h"

struct last_key {
    keycode key;
    int64_t at;
};

struct session {
    struct ui ui;
    struct progress progress;
    struct current_run current;
    struct activity *activity; /* the one on display in place of the run, or NULL */
    struct stack stack;
    struct screen_context screens;

    struct last_key last_key;
    int64_t input_at;
    bool hidden, over;

    bool stale; /* the view must be built again */
    struct view_buffer buffer;
};

bool session_idled_out(const struct session *session);

/* dispatch.c: carries out a command on the board, or what play left of one. */
void dispatch_command(struct session *session, enum command command);
void dispatch_play(struct session *session, enum command outcome);

/* Shows what came of changing the run. */
void dispatch_change(struct session *session, struct run_change change);

/* After any input or tick: does what a screen asked for, and gives up a run that was taken over. */
void dispatch_pending(struct session *session);

/* Opens a screen, unless it is NULL. */
void dispatch_screen(struct session *session, const struct screen *screen);
void dispatch_close_activities(struct session *session);

#endif
