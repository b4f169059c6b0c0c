/* The state of the conversation: what has been said already, so that only news is told. */
#ifndef FRONTEND_PLAIN_TALK_H
#define FRONTEND_PLAIN_TALK_H

#include <stdbool.h>
#include <stdint.h>

#include "app/session.h"
#include "frontend/plain/voice.h"

enum {
    TOLD_ROWS_MAX = 256,
};

/* Hashes of a panel's words. */
struct told_panel {
    bool open;
    uint32_t serial;
    uint32_t row_count;
    uint64_t text;
    uint64_t rows[TOLD_ROWS_MAX];
};

struct talk {
    struct session *session;
    struct voice voice;

    uint32_t messages_serial, messages_told;
    uint32_t turn_serial;
    uint64_t run, stage, offers, trouble, replay; /* hashes of what was last said of each */
    enum focus focus;
    struct told_panel panel;
};

static inline const struct view *talk_view(struct talk *talk)
{
    return session_view(talk->session);
}

#endif
