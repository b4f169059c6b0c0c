/* What a whole escape sequence means. Each function fails for one that means nothing here. */
#ifndef TERM_SEQUENCE_H
#define TERM_SEQUENCE_H

#include "term/parser.h"

/* Esc [, then the parameters and the final byte. */
bool sequence_control(const char *parameters, char final, struct input *input);

/* Esc O, likewise: the application modes of the arrows and of the number pad. */
bool sequence_shifted(const char *parameters, char final, struct input *input);

/* Esc [ [, then a letter: F1 to F5 on the Linux console. */
bool sequence_console_key(char final, struct input *input);

/* What follows Esc [ M, from terminals that lack the SGR form. */
struct mouse_report {
    int32_t values[3]; /* the button, the column and the row */
    size_t length;     /* in bytes */
    bool wide;         /* a value took two bytes */
    bool whole;
};

/* A value is a byte, or in mode 1005 a UTF-8 character: the byte after it may be needed to tell. */
struct mouse_report sequence_mouse_report(const char *bytes, size_t length);
bool sequence_legacy_mouse(const struct mouse_report *report, struct input *input);

/* Makes an answer of its parts. `final` is 0 for a string. */
void sequence_answer(char first, const char *body, char final, struct input *input);

#endif
