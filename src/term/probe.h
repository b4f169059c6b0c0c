/*
 * Questions that the terminal is asked once, and what its answers mean. It does no I/O.
 *
 * Nothing waits for an answer. Each fact starts as what is safe to assume, and only an answer that
 * fits its question changes it.
 */
#ifndef TERM_PROBE_H
#define TERM_PROBE_H

#include "util/text.h"

/* Start with `struct probe probe = {0}`. */
struct probe {
    bool direct_colour;
    bool wide_symbols;         /* some take more than one column */
    bool synchronises;         /* it has mode 2026 */
    bool alternate_scroll_off; /* mode 1007, which turns the wheel into arrows, was off */
};

/* These two may leave marks on the screen, so clear it afterwards. */
void probe_ask_colour(struct text *questions);
void probe_ask_width(struct text *questions);

/* Ask before changing any of the modes. */
void probe_ask_modes(struct text *questions);

/* `answer` is as in struct input. */
void probe_note(struct probe *probe, const char *answer);

#endif
