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

/* Esc [ M, then three bytes: the mouse report of terminals without the SGR form. */
bool sequence_legacy_mouse(const char report[3], struct input *input);

#endif
