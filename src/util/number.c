#include "util/text.h"

#include <errno.h>
#include <inttypes.h>
#include <stddef.h>

bool number_parse_wide(const char *text, uint64_t least, uint64_t most, uint64_t *number)
{
    char *end = NULL;

    /* strtoumax would also take blanks and a sign. */
    if (text[0] < '0' || text[0] > '9')
        return false;
    errno = 0;

    const uintmax_t value = strtoumax(text, &end, 10);

    if (errno != 0 || *end != '\0' || value < least || value > most)
        return false;
    *number = value;
    return true;
}

bool number_parse(const char *text, uint32_t least, uint32_t most, uint32_t *number)
{
    uint64_t wide = 0;

    if (!number_parse_wide(text, least, most, &wide))
        return false;
    *number = (uint32_t)wide;
    return true;
}
