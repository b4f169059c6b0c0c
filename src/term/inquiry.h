/*
 * Questions that the terminal is asked once, and what its answers tell. It does no I/O.
 *
 * Nothing waits for an answer. Each fact starts as what is safe to assume, and only an answer that
 * fits its question changes it.
 */
#ifndef TERM_INQUIRY_H
#define TERM_INQUIRY_H

#include "util/text.h"

/* Start with `struct inquiry inquiry = {0}`. */
struct inquiry {
    bool direct_colour;
    bool wide_symbols;    /* some take more than one column */
    bool synchronises;    /* it has mode 2026 */
    bool wheel_was_quiet; /* mode 1007, which turns the wheel into arrows, was off */
};

/* These two may leave marks on the screen, so clear it afterwards. */
void inquiry_ask_colour(struct text *questions);
void inquiry_ask_width(struct text *questions);

/* Ask before changing any of the modes. */
void inquiry_ask_modes(struct text *questions);

/* `answer` is as in struct input. */
void inquiry_note(struct inquiry *inquiry, const char *answer);

#endif
