/*
 * Questions that the terminal is asked once, and what its answers mean. It does no I/O.
 * The questions may leave marks on the screen, so clear it afterwards.
 *
 * Nothing waits for an answer. Each fact starts as what is safe to assume, and only an answer that
 * fits its question changes it.
 */
#ifndef TERM_PROBE_H
#define TERM_PROBE_H

#include <stdbool.h>

/* Start with `struct probe probe = {0}`. */
struct probe {
    bool direct_colour;
    bool wide_symbols;         /* some take more than one column */
    bool synchronises;         /* it has mode 2026 */
    bool alternate_scroll_off; /* mode 1007, which turns the wheel into arrows, was off */
};

/* The terminfo names RGB and Tc, in hexadecimal. */
#define HEX_RGB "524742"
#define HEX_TC "5463"

/* XTGETTCAP asks for each name. DECRQSS reads back a colour that no palette holds. */
#define PROBE_COLOUR \
    "\033P+q" HEX_RGB "\033\\\033P+q" HEX_TC "\033\\\033[38;2;1;2;3m\033P$qm\033\\\033[m"

/*
 * Writes three symbols of ambiguous width, and asks where the cursor is. They go on the second row,
 * since a report from the first row has the same bytes as F3 with a modifier.
 */
#define PROBE_WIDTH "\033[2;1H·▀♥\033[6n\r\033[K"

/* Ask this before changing either mode. */
#define PROBE_MODES "\033[?1007$p\033[?2026$p"

/* `answer` is as in struct input. */
void probe_note(struct probe *probe, const char *answer);

#endif
