/* A command's options as one table, from which parsing and help are both derived. */
#ifndef UTIL_OPTIONS_H
#define UTIL_OPTIONS_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

struct option_row {
    const char *name;  /* without the dashes */
    const char *value; /* its name in the help, or NULL for a flag */
    const char *help;
    /* Stores the value in the caller's `choices`, or complains and fails. */
    bool (*take)(void *choices, const char *value);
};

enum {
    OPTIONS_MAX = 32,
};

struct option_table {
    const char *usage;   /* "shufflecrypt-sim verify [OPTION]... FILE" */
    const char *summary; /* printed above the options */
    const char *footer;  /* printed below them, or NULL */
    const struct option_row *rows;
    size_t count;
    int32_t operands_most;
};

enum options_result {
    OPTIONS_READ,
    OPTIONS_ANSWERED, /* --help or --version was printed: exit 0 */
    OPTIONS_WRONG,    /* a complaint was printed: exit 2 */
};

/* Reads argv[1] on. Afterwards the operands are argv[*first_operand] to argv[argc - 1]. */
enum options_result options_read(const struct option_table *table, int argc, char **argv,
                                 void *choices, int *first_operand);

/* For `take`: reads a whole number in a range, or complains about the option by name. */
bool option_number(const char *name, const char *value, uint32_t least, uint32_t most,
                   uint32_t *number);

#endif
