#include "util/text.h"

#include <string.h>

#include "engine/name.h"

enum {
    LETTERS_COMPARED = 48,
};

static size_t smaller(size_t a, size_t b)
{
    return a < b ? a : b;
}

/* An edit adds, drops or changes a letter, or swaps two neighbours. */
static size_t edits_between(const char *a, const char *b)
{
    const size_t a_length = strnlen(a, LETTERS_COMPARED);
    const size_t b_length = strnlen(b, LETTERS_COMPARED);
    size_t edits[LETTERS_COMPARED + 1][LETTERS_COMPARED + 1] = {{0}};

    for (size_t i = 0; i <= LETTERS_COMPARED; i++)
        edits[i][0] = edits[0][i] = i;
    for (size_t i = 1; i <= a_length; i++) {
        for (size_t j = 1; j <= b_length; j++) {
            size_t least = smaller(edits[i - 1][j], edits[i][j - 1]) + 1;

            least =
                smaller(least, edits[i - 1][j - 1] + (name_fold(a[i - 1]) != name_fold(b[j - 1])));
            if (i > 1 && j > 1 && name_fold(a[i - 1]) == name_fold(b[j - 2]) &&
                name_fold(a[i - 2]) == name_fold(b[j - 1]))
                least = smaller(least, edits[i - 2][j - 2] + 1);
            edits[i][j] = least;
        }
    }
    return edits[a_length][b_length];
}

void nearest_offer(struct nearest *nearest, const char *name)
{
    const size_t edits = edits_between(nearest->typed, name);

    if (nearest->name == NULL || edits < nearest->edits) {
        nearest->name = name;
        nearest->edits = edits;
    }
}
