/* What plain mode's files share. The state records what was printed, so only changes are said. */
#ifndef FRONTEND_PLAIN_PLAIN_INTERNAL_H
#define FRONTEND_PLAIN_PLAIN_INTERNAL_H

#include <stdbool.h>
#include <stdint.h>

#include "app/session.h"
#include "engine/random.h"
#include "frontend/plain/narrator.h"
#include "frontend/plain/phrase.h"
#include "util/text.h"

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

/* Only the new messages, for the steps in the middle of a walk. */
void report_messages(struct plain *plain);

/* The messages and the new state. `asked` is false on a timer tick, when less is repeated. */
void report_changes(struct plain *plain, bool asked);

/* All that is on display, as if for the first time. */
void report_all(struct plain *plain);

/* Prints all of a panel that has just come to the top, and after that only the rows that change. */
void panels_report(struct plain *plain, const struct view *view, bool asked);

/* Takes a line as the answer to the open panel. Returns false if it is not an answer. */
bool panels_answer(struct plain *plain, const char *line);

/* Returns whether the phrase names a menu entry. If so, the rest of the line goes with it. */
bool menu_names_run(struct plain *plain, struct phrase phrase);

void menu_names_list(struct plain *plain);
void menu_names_offer(const struct plain *plain, struct nearest *nearest);

/* Answers the next words of the phrase, if they are a query. */
bool queries_answer(struct plain *plain, struct phrase *phrase);

void queries_offer_names(struct nearest *nearest, enum scope scope);

/* Carries out one line that the player typed, and reports the result. */
void interpret_line(struct plain *plain, const char *line);

#endif
