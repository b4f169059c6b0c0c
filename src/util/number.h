/* Numbers as people type them. */
#ifndef UTIL_NUMBER_H
#define UTIL_NUMBER_H

#include <stdbool.h>
#include <stdint.h>

/* The whole text must be decimal digits for a number in the range. It is never clamped. */
bool number_parse(const char *text, uint32_t least, uint32_t most, uint32_t *number);
bool number_parse_wide(const char *text, uint64_t least, uint64_t most, uint64_t *number);

#endif
