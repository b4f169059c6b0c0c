/*
 * Whatever is shown on the board in place of the run: a replay, a lesson, a puzzle. Activities
 * stack. Each hides the screens that were open before it, and they come back when it closes.
 */
#ifndef APP_ACTIVITY_H
#define APP_ACTIVITY_H

#include "app/play/play.h"

/* The first member of an activity's own struct. The session fills in all but `class`. */
struct activity {
    const struct activity_class *class;
    struct activity *beneath; /* or NULL */
    uint32_t covered;         /* the screens that were hidden before it opened */
};

struct activity_class {
    enum scope (*scope)(const struct activity *activity);
    void (*view)(struct activity *activity, struct view_buffer *buffer);

    /* Returns what is left for the session: COMMAND_MENU closes the activity. */
    enum command (*command)(struct activity *activity, enum command command);

    /* Needed only if the scope can be a mode's, so that the player makes moves. */
    struct play *(*play)(struct activity *activity);
    void (*play_outcome)(struct activity *activity, enum command outcome);

    /* Its clock stands still under a panel. A tick that fails gives its reason, and closes it. */
    int64_t (*deadline)(const struct activity *activity);
    bool (*tick)(struct activity *activity, struct text *problem);

    /* The run whose seed it shows, if it does. An unfinished run on that seed then loses its rank.
     */
    const struct setup *(*reveals)(const struct activity *activity);

    /* It is on top again, as the activity over it has closed. */
    void (*resume)(struct activity *activity);
    void (*free)(struct activity *activity);
};

#endif
