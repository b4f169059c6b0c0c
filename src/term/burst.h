/* Tells a paste from typing, for terminals that put no brackets round a paste. */
#ifndef TERM_BURST_H
#define TERM_BURST_H

#include "term/parser.h"

/* Whether the keys of one read are too many or too varied to have been typed. */
bool burst_found(const struct input *inputs, size_t count);

/* Turns their keys into INPUT_BURST, all but Ctrl-C. */
void burst_mark(struct input *inputs, size_t count);

#endif
