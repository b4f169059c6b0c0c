#include "util/names.h"

#include <ctype.h>
#include <string.h>

enum {
    LETTERS_COMPARED = 48,
};

static size_t smaller(size_t a, size_t b)
{
    return a < b ? a : b;
}

/* The Levenshtein distance, in any letter case. */
static size_t edits_between(const char *a, const char *b)
{
    const size_t b_length = strnlen(b, LETTERS_COMPARED);
    size_t row[LETTERS_COMPARED + 1];

    for (size_t j = 0; j <= b_length; j++)
        row[j] = j;
    for (size_t i = 0; i < LETTERS_COMPARED && a[i] != '\0'; i++) {
        size_t diagonal = row[0]++;

        for (size_t j = 0; j < b_length; j++) {
            const size_t swapped =
                diagonal + (tolower((unsigned char)a[i]) != tolower((unsigned char)b[j]));

            diagonal = row[j + 1];
            row[j + 1] = smaller(swapped, smaller(row[j], row[j + 1]) + 1);
        }
    }
    return row[b_length];
}

void nearest_offer(struct nearest *nearest, const char *name)
{
    const size_t edits = edits_between(nearest->typed, name);

    if (nearest->name == NULL || edits < nearest->edits) {
        nearest->name = name;
        nearest->edits = edits;
    }
}
