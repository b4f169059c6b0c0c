/* The message window, and the recent messages that help shows. See also session_say. */
#ifndef APP_MESSAGES_H
#define APP_MESSAGES_H

#include "app/session.h"

enum {
    RECENT_MESSAGES = 16,
};

struct message_window {
    struct messages shown;
    bool closed; /* the next message begins a new batch */
    bool ends_in_aside;
    uint32_t repeats[MESSAGES_MAX];
    size_t lengths[MESSAGES_MAX]; /* of each text, without its count of repeats */
    uint32_t logged;
    struct message log[RECENT_MESSAGES]; /* a ring */
};

/* What is said from now on replaces what is shown. */
void messages_begin(struct session *session);

/* Empties the window, unless something was said since messages_begin. */
void messages_clear(struct session *session);

/* As session_say, but it does not fade. */
void messages_warn(struct session *session, enum tone tone, const char *format, ...)
    PRINTF_LIKE(3, 4);

/* For input that was ignored. It replaces an earlier aside, but no news that is still being read.
 */
void messages_aside(struct session *session, const char *words);

/* 0 is the latest. NULL past the oldest that is kept. */
const struct message *messages_recent(const struct message_window *window, uint32_t age);

#endif
