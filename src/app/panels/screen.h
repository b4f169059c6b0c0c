/* How to add a screen: a constant descriptor, whose `fill` lays out a panel. */
#ifndef APP_PANELS_SCREEN_H
#define APP_PANELS_SCREEN_H

#include "app/challenge.h"
#include "app/replay.h"
#include "app/runs/current.h"
#include "settings/preferences.h"

enum screen_request_kind {
    REQUEST_NONE,
    REQUEST_START,            /* `setup` and `origin` */
    REQUEST_DAILY,            /* of `setup.mode` */
    REQUEST_RESUME,           /* the run that `name` gives */
    REQUEST_RESUME_TO_RETIRE, /* the same, and then ask about retiring it */
    REQUEST_TAKE_OVER,        /* the same, from another copy of the game */
    REQUEST_BRANCH,           /* a practice run, from `step` of `recording` */
    REQUEST_RETIRE,
    REQUEST_ASSISTS, /* put the settings' assists in force */
    REQUEST_SHOW,    /* `activity`, which the session then owns */
    REQUEST_QUIT,
};

/* A screen changes no run. It asks the session, which acts when the screen's hook has returned. */
struct screen_request {
    enum screen_request_kind kind;
    struct setup setup;
    enum origin origin;
    char name[RUN_NAME_BYTES];
    const struct recording *recording;
    uint32_t step;
    struct activity *activity;
    bool agreed; /* the player has been told what it costs a run's rank */
};

/* All that a screen may use. */
struct screen_context {
    struct environment *env;
    struct preferences *preferences;
    struct ui *ui;
    const struct current_run *current;
    const struct progress *progress;
    const struct view *view; /* what lies under the panel; only for `fill` */
    void *state;             /* the top screen's own: state_size bytes, which go when it closes */
    struct stack *stack;
    struct screen_request request;
};

/* Only `name` and `fill` are needed. */
struct screen {
    const char *name;
    size_t state_size;

    /* Read files here, since `fill` runs for every frame. */
    void (*open)(struct screen_context *context);
    void (*close)(struct screen_context *context);
    void (*fill)(struct screen_context *context, struct panel_builder *builder);

    /*
     * For a screen that reads an index: which one, and the queries. `load` is called until they
     * succeed, and until then the panel shows the index's progress or its fault.
     */
    struct index *(*index)(const struct environment *env);
    bool (*load)(struct screen_context *context);

    /* Enter or a click on the row with this id. */
    void (*choose)(struct screen_context *context, int32_t id);
    /* Left (-1) or right (1), with the selected row's id or NO_ROW. */
    void (*adjust)(struct screen_context *context, int32_t id, int32_t step);
    /* Gives the screen a text field, of at most FIELD_BYTES_MAX. The text is the player's. */
    void (*submit)(struct screen_context *context, const char *text);
    /* Takes the next key as it is. */
    void (*capture)(struct screen_context *context, keycode key);

    int64_t tick_every; /* milliseconds, while the screen is on top */
    void (*tick)(struct screen_context *context);
};

enum {
    FIELD_BYTES_MAX = 512, /* a shared line, with the longest name of a host */
};

/*
 * Screens stack, and Esc closes the top one. With none left and no run, the session ends. The new
 * screen's state is a copy of `initial`, or zero if that is NULL.
 */
void screen_open(struct screen_context *context, const struct screen *screen, const void *initial);
void screen_close(struct screen_context *context);
void screen_close_all(struct screen_context *context);

/* The top screen has other rows now, and is presented as if it had just opened. */
void screen_turn_page(struct screen_context *context);

/* Calls the top screen's `load` again. */
void screen_reload(struct screen_context *context);

/* The top screen has finished the work that it did in ticks. */
void screen_stop_ticking(struct screen_context *context);

void screen_take_over(struct screen_context *context, const struct recording *recording,
                      uint32_t step);
void screen_start_run(struct screen_context *context, struct setup setup, enum origin origin);

/* Each shows something in place of the open screens until Esc, or says why it cannot. */
void screen_show(struct screen_context *context, struct activity *activity); /* or NULL */
void screen_show_challenge(struct screen_context *context, const struct challenge *challenge,
                           struct challenge_series *series);

#endif
