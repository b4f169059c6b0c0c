/* The hint line and the buttons, in the keys that are in force. */
#ifndef APP_CONTROLS_H
#define APP_CONTROLS_H

#include "app/session.h"

enum {
    KEY_LABEL_BYTES = 24,
    HINT_BYTES = 192,
};

/* These seldom change, and spelling them anew would be most of the work of a move. */
struct spelled_controls {
    char keys[COMMAND_COUNT][KEY_LABEL_BYTES]; /* each is empty until it is needed */
    const struct controls *hinted;             /* whose hints these are, or NULL */
    struct {
        char keys[HINT_BYTES], back[HINT_BYTES];
    } hints[HINT_LENGTHS];
};

/* A command's first key, or line by line its name in quotes. It lasts until keys are rebound. */
const char *controls_key(struct session *session, enum command command);

/* Says that a key does nothing here, and which keys do. */
void controls_say_unbound(struct session *session, keycode key);

/* Call it when the keys have been rebound. */
void controls_forget(struct session *session);

/* Fills in the view's hints and buttons, and the tower's first caption, from the rest of it. */
void controls_fill(struct session *session);

#endif
