/* The changes that a recording can go through, which playing and reading a file both use. */
#ifndef STORE_RECORDING_RECORDING_INTERNAL_H
#define STORE_RECORDING_RECORDING_INTERNAL_H

#include "store/recording/recording.h"

/* The place in a file just after the last line that was taken in. */
struct bookmark {
    uint64_t offset;
    uint64_t lines;
    bool mid_line; /* that line's newline is missing */
};

struct recording_internal {
    struct scratch *scratch;
    enum deal_check check;
    struct bookmark bookmark;

    struct stage ahead; /* a crypt floor that was dealt before it was reached */

    /* Events whose lines are not in the file yet. */
    bool floor_pending, result_pending, scored_pending;
    uint32_t hashed_actions; /* `actions` at the last hash */

    /* The run is scored once, as it stood at its first result. */
    bool scored;
    enum result first_result;
    struct game scored_game;
    bool scored_assisted;
    uint32_t scored_hp_lost;
    struct timing scored_timing;

    bool timed;         /* its real time has been counted from the start */
    bool has_time_line; /* so its file is of format 2 */
};

/* The first floor has yet to be dealt. */
struct recording *recording_new(const struct header *header, const char *path, struct fault *fault);

/* Call history_reserve first. If the step leaves a floor or room, deal the next. */
enum refusal recording_step(struct recording *recording, enum action action, struct events *events);
bool recording_awaits_deal(const struct recording *recording);

/* Searches when `known` is NULL. */
void recording_deal(struct recording *recording, const struct deal *known, struct events *events);

void recording_deal_ahead(struct recording *recording);

/* These fail, and change nothing, if the run is over or does not allow the change. */
bool recording_undo(struct recording *recording);
bool recording_set_assists(struct recording *recording, struct assists assists);
bool recording_retire(struct recording *recording);
bool recording_give_up_rank(struct recording *recording);

/* Each is called as its line is written or read. */
void recording_set_timing(struct recording *recording, struct timing timing);
void recording_note_result(struct recording *recording);

#endif
