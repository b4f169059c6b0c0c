/* Finds the name that a mistyped one was meant to be. */
#ifndef UTIL_NEAREST_H
#define UTIL_NEAREST_H

#include <stddef.h>

/* Start with `struct nearest nearest = {.typed = text}`, offer each name, then read `name`. */
struct nearest {
    const char *typed;
    const char *name;
    size_t edits;
};

void nearest_offer(struct nearest *nearest, const char *name);

#endif
