#include "term/pace.h"

enum {
    BITS_A_BYTE = 10,
    LARGE_FRAME_BYTES = 1500,
    /* A quicker answer may be all distance, which says nothing of the line's speed. */
    SLOW_ANSWER_MS = 700,
    /* A line that seems slower than this has only stalled. Above the other, animation keeps up. */
    SLOWEST_BITS_A_SECOND = 4800,
    FAST_BITS_A_SECOND = 57600,
    /* Some terminals never answer, and must not hold up the way out. */
    FIRST_ANSWER_PATIENCE_MS = 100,
    ANSWER_PATIENCE_MS = 5000,
};

static void occupy_line(struct pace *pace, size_t bytes, int64_t now)
{
    pace->clear_at =
        pace_is_slow(pace) ? now + (int64_t)bytes * BITS_A_BYTE * 1000 / pace->bits_a_second : 0;
}

bool pace_note_frame(struct pace *pace, size_t bytes, int64_t now)
{
    occupy_line(pace, bytes, now);
    pace->bytes_since += bytes;
    if (!pace->may_ask || pace->awaits_answer || bytes < LARGE_FRAME_BYTES)
        return false;
    pace->awaits_answer = true;
    pace->asked_at = now;
    pace->bytes_before = bytes;
    pace->bytes_since = 0;
    return true;
}

static uint32_t speed_shown_by(size_t bytes, int64_t milliseconds)
{
    if (milliseconds < SLOW_ANSWER_MS)
        return 0;
    const int64_t speed = (int64_t)bytes * BITS_A_BYTE * 1000 / milliseconds;
    if (speed >= FAST_BITS_A_SECOND)
        return 0;
    return speed > SLOWEST_BITS_A_SECOND ? (uint32_t)speed : SLOWEST_BITS_A_SECOND;
}

void pace_note_answer(struct pace *pace, int64_t now)
{
    if (!pace->awaits_answer)
        return;
    pace->awaits_answer = false;
    pace->has_answered = true;
    pace->bits_a_second = speed_shown_by(pace->bytes_before, now - pace->asked_at);
    occupy_line(pace, pace->bytes_since, now);
}

int64_t pace_ready_at(const struct pace *pace)
{
    return pace->clear_at;
}

bool pace_is_slow(const struct pace *pace)
{
    return pace->bits_a_second != 0;
}

int64_t pace_answer_deadline(const struct pace *pace)
{
    if (!pace->awaits_answer)
        return 0;
    return pace->asked_at + (pace->has_answered ? ANSWER_PATIENCE_MS : FIRST_ANSWER_PATIENCE_MS);
}
