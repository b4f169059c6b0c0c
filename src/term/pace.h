/*
 * Keeps frames from piling up on a slow line. It does no I/O and reads no clock.
 *
 * A serial line states its speed. A network does not, so after each large frame the terminal is
 * asked for its status, and the time that the answer takes shows how fast the frame went.
 */
#ifndef TERM_PACE_H
#define TERM_PACE_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#define PACE_QUESTION "\033[5n"
#define PACE_ANSWER "\033[0n"

/* Start with the line's stated speed, and with `may_ask` if it has none. */
struct pace {
    uint32_t bits_a_second; /* 0 for a fast line */
    bool may_ask;
    int64_t clear_at; /* when all that was written will have gone out */

    bool awaits_answer, has_answered;
    int64_t asked_at;
    size_t bytes_before, bytes_since; /* the question */
};

/* Gives whether to send PACE_QUESTION now. */
bool pace_note_frame(struct pace *pace, size_t bytes, int64_t now);
void pace_note_answer(struct pace *pace, int64_t now);

/* When the next frame may be sent. */
int64_t pace_ready_at(const struct pace *pace);

/* Whether animations should be left out. */
bool pace_is_slow(const struct pace *pace);

/* How long to wait for an answer before leaving, lest the shell get it. 0 when none is due. */
int64_t pace_answer_deadline(const struct pace *pace);

#endif
