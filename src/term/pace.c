#include "term/pace.h"

enum {
    BITS_PER_BYTE = 10,
    LARGE_FRAME_BYTES = 1500,
    /* A shorter delay may be only a busy moment, so it does not mark the line as slow. */
    SLOW_ANSWER_MS = 700,
    /* A line that seems slower than this has only stalled. */
    SLOWEST_BITS_PER_SECOND = 4800,
    /* Above this speed, animations keep up. */
    FAST_BITS_PER_SECOND = 57600,
    /* Some terminals never answer, and quitting must not wait long for them. */
    FIRST_ANSWER_TIMEOUT_MS = 1000,
    ANSWER_TIMEOUT_MS = 5000,
    BACKLOG_PAUSE_MS = 10,
};

static int64_t time_to_send(size_t bytes, uint32_t bits_per_second)
{
    return (int64_t)bytes * BITS_PER_BYTE * 1000 / bits_per_second;
}

static void occupy_line(struct pace *pace, size_t bytes, int64_t now)
{
    pace->ready_at = pace_is_slow(pace) ? now + time_to_send(bytes, pace->bits_per_second) : 0;
}

void pace_note_handshake(struct pace *pace, int64_t now)
{
    pace->awaits_handshake = true;
    pace->handshake_at = now;
}

bool pace_note_frame(struct pace *pace, size_t bytes, int64_t now)
{
    occupy_line(pace, bytes, now);
    pace->bytes_since += bytes;
    const bool may_answer = pace->awaits_handshake || pace->has_answered;
    if (!may_answer || pace->awaits_answer || bytes < LARGE_FRAME_BYTES)
        return false;
    pace->awaits_answer = true;
    pace->asked_at = now;
    pace->bytes_before = bytes;
    pace->bytes_since = 0;
    return true;
}

/* Latency is left out in deciding if the line is slow, but counted in its speed, to err low. */
static uint32_t measured_speed(const struct pace *pace, int64_t milliseconds)
{
    const int64_t on_the_line = milliseconds - pace->round_trip;
    if (on_the_line < SLOW_ANSWER_MS ||
        on_the_line <= time_to_send(pace->bytes_before, FAST_BITS_PER_SECOND))
        return 0;
    const int64_t speed = (int64_t)pace->bytes_before * BITS_PER_BYTE * 1000 / milliseconds;
    return speed > SLOWEST_BITS_PER_SECOND ? (uint32_t)speed : SLOWEST_BITS_PER_SECOND;
}

void pace_note_answer(struct pace *pace, int64_t now)
{
    if (pace->awaits_handshake) {
        pace->awaits_handshake = false;
        pace->has_answered = true;
        pace->round_trip = now - pace->handshake_at;
    } else if (pace->awaits_answer) {
        pace->awaits_answer = false;
        pace->bits_per_second = measured_speed(pace, now - pace->asked_at);
        occupy_line(pace, pace->bytes_since, now);
    }
}

void pace_note_backlog(struct pace *pace, int64_t now)
{
    pace->ready_at = now + BACKLOG_PAUSE_MS;
}

bool pace_is_slow(const struct pace *pace)
{
    return pace->bits_per_second != 0;
}

int64_t pace_answer_deadline(const struct pace *pace)
{
    if (pace->awaits_handshake)
        return pace->handshake_at + FIRST_ANSWER_TIMEOUT_MS;
    if (!pace->awaits_answer)
        return 0;
    return pace->asked_at + time_to_send(pace->bytes_before, SLOWEST_BITS_PER_SECOND) +
           ANSWER_TIMEOUT_MS;
}

void pace_forget_questions(struct pace *pace)
{
    pace->awaits_handshake = false;
    pace->awaits_answer = false;
}
