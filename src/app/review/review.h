/* The review of a run: a screen that lists its floors and hits, and a board that shows each hit. */
#ifndef APP_REVIEW_REVIEW_H
#define APP_REVIEW_REVIEW_H

#include "analysis/review.h"
#include "app/panels/screen.h"

/* Each opens the screen, or says why not. A recording that is given must outlast the screen. */
void show_review(struct screen_context *context, const struct recording *recording);
void show_review_of_file(struct screen_context *context, const char *path);

/* The same, but it goes straight on to the board, at the last mistake before a death. */
void show_way_out(struct screen_context *context, const struct recording *recording);

/* Works on a review until that time at the latest. Returns whether it is complete. */
bool review_work_until(struct review *review, int64_t until);

/* The time at which a slice of such work should end, so that the player is not kept waiting. */
int64_t review_slice_end(const struct ui *ui);

/* hit_board.c: one hit after another, with the move that was played beside the one that held. */
struct hit_source {
    const struct recording *recording;
    const struct review *review;
    uint32_t *shown; /* the index of the hit on the board, which has been traced */
    bool is_way_out; /* going back closes the review's screen too */
};

void show_hit(struct screen_context *context, struct hit_source source);

/* "Try it": the position before a hit's mistake. The hit must have a line. */
void challenge_of_hit(struct challenge *challenge, struct history *history, const struct hit *hit);

#endif
