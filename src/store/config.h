/* The config file's `key = value` lines. What the keys mean is the caller's business. */
#ifndef STORE_CONFIG_H
#define STORE_CONFIG_H

#include <stdbool.h>
#include <stdint.h>

#include "store/fault.h"

enum {
    CONFIG_BYTES_MAX = 64 << 10,
};

struct config_line {
    uint64_t number;
    const char *key;   /* in lower case, with '_' for each '-' or run of blanks */
    const char *value; /* without quotes or comment; NULL for a line with no '=' */
};

/* Visits each line that is not blank or a comment. A file that is missing is empty. */
bool config_each(const char *path, void (*visit)(void *context, const struct config_line *line),
                 void *context, struct fault *fault);

/*
 * Changes the value on the key's last line, or adds a line; a NULL value removes the key's lines.
 * Every other byte stays, and the file is replaced whole or not at all.
 */
bool config_set(const char *path, const char *key, const char *value, struct fault *fault);

#endif
