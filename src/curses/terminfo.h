/* Builds a compiled terminfo entry in memory, in the 32-bit format that term(5) describes. */
#ifndef CURSES_TERMINFO_H
#define CURSES_TERMINFO_H

#include "util/text.h"

#include <stdint.h>

#define TERMINFO_NAME "shufflecrypt"

enum {
    /* Each covers the standard capabilities of its kind. */
    TERMINFO_FLAGS = 38,
    TERMINFO_NUMBERS = 16,
    TERMINFO_STRINGS = 361,
    TERMINFO_TEXT_BYTES = 4096,
};

/* Start with `struct terminfo entry = {0}`. The strings stay the caller's. */
struct terminfo {
    bool flags[TERMINFO_FLAGS];
    int32_t numbers[TERMINFO_NUMBERS]; /* 0 for none */
    const char *strings[TERMINFO_STRINGS];
    bool direct_colour; /* the extended flag RGB */
};

void terminfo_put_flag(struct terminfo *entry, const char *name, bool value);
void terminfo_put_number(struct terminfo *entry, const char *name, int32_t value);
void terminfo_put_string(struct terminfo *entry, const char *name, const char *value);

/* Adds the entry as ncurses reads it from the TERMINFO variable: "hex:" and its bytes. */
void terminfo_add_compiled(struct text *text, const struct terminfo *entry);

#endif
