/* A command's options as one table, from which parsing and help are both derived. */
#ifndef UTIL_OPTIONS_H
#define UTIL_OPTIONS_H

#include <stddef.h>
#include <stdint.h>

/*
 * An option fills the field at `offset` in the caller's choices. With no `take`, a flag sets a
 * bool, a row with a range reads a uint32_t, and any other keeps its text in a const char *.
 */
struct option_row {
    const char *name;  /* without the dashes */
    const char *value; /* its name in the help, or NULL for a flag */
    const char *help;
    size_t offset;
    uint32_t least, most;
    void (*take)(void *field, const char *value); /* calls die_usage for a wrong value */
    uint32_t group;                               /* for the caller's own use */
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
    void (*note)(void *choices, const struct option_row *row); /* after each option; may be NULL */
};

/*
 * Reads argv[1] on, and gives the index of the first operand. It ends the program after --help,
 * --version or a mistake.
 */
int options_read(const struct option_table *table, int argc, char **argv, void *choices);

/* Acts as if the option had been given. */
void option_apply(const struct option_table *table, const struct option_row *row, void *choices,
                  const char *value);

/* For `take`: reads a whole number in a range, or refuses the option by name. */
uint32_t option_number(const char *name, const char *value, uint32_t least, uint32_t most);

#endif
