/* Keeps frames from piling up on a slow line. It does no I/O and reads no clock. */
#ifndef TERM_PACE_H
#define TERM_PACE_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

/* Start with `struct pace pace = {.bits_a_second = modes_line_speed()}`. */
struct pace {
    uint32_t bits_a_second; /* 0 for a fast line */
    int64_t clear_at;       /* when all that was written will have gone out */
};

void pace_note_frame(struct pace *pace, size_t bytes, int64_t now);

/* When the next frame may be sent. */
int64_t pace_ready_at(const struct pace *pace);

/* Whether animations should be left out. */
bool pace_is_slow(const struct pace *pace);

#endif
