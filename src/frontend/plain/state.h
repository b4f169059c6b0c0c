/* Plain mode's state. It remembers what has been printed, so that only changes are reported. */
#ifndef FRONTEND_PLAIN_STATE_H
#define FRONTEND_PLAIN_STATE_H

#include <stdbool.h>
#include <stdint.h>

#include "app/session.h"
#include "engine/random.h"
#include "frontend/plain/output.h"

enum {
    REPORTED_ROWS_MAX = 256,
};

/* Hashes of a panel's words. */
struct reported_panel {
    bool open;
    uint32_t serial;
    uint32_t row_count;
    uint64_t text;
    uint64_t rows[REPORTED_ROWS_MAX];
};

struct plain {
    struct session *session;
    struct output out;

    uint32_t messages_serial, messages_reported;
    uint32_t turn_serial;
    uint64_t run, stage, offers, trouble, replay; /* hashes of what was last said of each */
    enum focus focus;
    struct reported_panel panel;
};

static inline const struct view *plain_view(struct plain *plain)
{
    return session_view(plain->session);
}

static inline uint64_t hash_text(uint64_t hash, const char *words)
{
    for (; words != NULL && *words != '\0'; words++)
        hash = hash_add(hash, (uint8_t)*words);
    return hash_add(hash, 0);
}

#endif
