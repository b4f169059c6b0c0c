/*
 * Keeps frames from piling up on a slow line. It does no I/O and reads no clock.
 *
 * A line's nominal speed is of no use: a pty claims 9600 on some systems and 38400 on others,
 * whatever lies behind it. So the terminal is asked for its status before the first frame, which
 * measures the round trip, and again after each large frame, which measures the line's speed.
 */
#ifndef TERM_PACE_H
#define TERM_PACE_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#define PACE_QUESTION "\033[5n"
#define PACE_ANSWER "\033[0n"

/* Start with `struct pace pace = {0}`. */
struct pace {
    uint32_t bits_per_second; /* 0 for a fast line */
    int64_t ready_at;         /* when the line will be clear for the next frame */

    bool awaits_handshake, has_answered;
    int64_t handshake_at, round_trip;

    bool awaits_answer;
    int64_t asked_at;
    size_t bytes_before, bytes_since; /* sent just before the question, and since */
};

/* PACE_QUESTION was sent ahead of the first frame. Without this, the terminal is never asked. */
void pace_note_handshake(struct pace *pace, int64_t now);

/* Gives whether to send PACE_QUESTION now. */
bool pace_note_frame(struct pace *pace, size_t bytes, int64_t now);
void pace_note_answer(struct pace *pace, int64_t now);

/* The system still holds some of the last frame, as it does for a serial port. */
void pace_note_backlog(struct pace *pace, int64_t now);

/* Whether animations should be left out. */
bool pace_is_slow(const struct pace *pace);

/* How long to wait for answers before leaving, or the shell would get them. 0 when none is due. */
int64_t pace_answer_deadline(const struct pace *pace);
void pace_forget_questions(struct pace *pace);

#endif
