#include "term/pace.h"

enum {
    BITS_A_BYTE = 10,
};

void pace_note_frame(struct pace *pace, size_t bytes, int64_t now)
{
    if (pace->bits_a_second != 0)
        pace->clear_at = now + (int64_t)bytes * BITS_A_BYTE * 1000 / pace->bits_a_second;
}

int64_t pace_ready_at(const struct pace *pace)
{
    return pace->clear_at;
}

bool pace_is_slow(const struct pace *pace)
{
    return pace->bits_a_second != 0;
}
