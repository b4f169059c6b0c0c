/* Finds the parts of one line of a config file, as people type it. */
#ifndef STORE_CONFIG_SYNTAX_H
#define STORE_CONFIG_SYNTAX_H

#include <stdbool.h>

enum {
    CONFIG_KEY_BYTES = 128,
};

struct config_span {
    const char *start, *end;
};

/* Where a line's parts lie in the file, so that one can be changed and the rest kept. */
struct config_parts {
    const char *start, *next;
    char key[CONFIG_KEY_BYTES]; /* empty for a comment or a blank line */
    bool has_value;
    struct config_span written; /* the value with its quotes */
    struct config_span value;
};

void config_split_line(const char *start, struct config_parts *parts);

#endif
