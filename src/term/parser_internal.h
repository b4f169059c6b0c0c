/* The parser's helpers: what a whole sequence means, and whether keys were pasted. */
#ifndef TERM_PARSER_INTERNAL_H
#define TERM_PARSER_INTERNAL_H

#include "term/parser.h"

/* Esc [, then the parameters and the final byte. An unknown sequence gives INPUT_NONE. */
struct input sequence_control(const char *parameters, char final);

/* Esc O, likewise: the application modes of the arrows and of the number pad. */
struct input sequence_shifted(const char *parameters, char final);

/* Esc [ [, then a letter: F1 to F5 on the Linux console. */
struct input sequence_console_key(char final);

/* What follows Esc [ M, from terminals that lack the SGR form. */
struct mouse_report {
    int32_t values[3]; /* the button, the column and the row */
    size_t length;     /* in bytes */
    bool wide;         /* a value took two bytes */
    bool whole;
};

/* A value is a byte, or in mode 1005 a UTF-8 character: the byte after it may be needed to tell. */
struct mouse_report sequence_mouse_report(const char *bytes, size_t length);
struct input sequence_legacy_mouse(const struct mouse_report *report);

/* Makes an answer of its parts. `final` is 0 for a string. */
struct input sequence_answer(char first, const char *body, char final);

/* Whether the keys of one read are too many or too varied to have been typed. */
bool burst_found(const struct input *inputs, size_t count);

/* Turns their keys into INPUT_BURST, all but Ctrl-C. */
void burst_mark(struct input *inputs, size_t count);

#endif
