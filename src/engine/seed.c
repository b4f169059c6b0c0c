#include "engine/seed.h"

#include <stdlib.h>
#include <string.h>

#include "engine/random.h"

enum {
    SEED_DIGITS = 6,
};

bool seed_parse(const char *text, uint32_t *seed)
{
    if (text[0] == '#')
        text += 1;
    else if (text[0] == '0' && (text[1] == 'x' || text[1] == 'X'))
        text += 2;

    const size_t digits = strspn(text, "0123456789abcdefABCDEF");

    if (digits == 0 || digits > SEED_DIGITS || text[digits] != '\0')
        return false;
    *seed = (uint32_t)strtoul(text, NULL, 16);
    return true;
}

uint32_t seed_of_day(enum mode mode, uint32_t day)
{
    struct stream stream = stream_for(day, PURPOSE_DAILY, mode);

    return stream_below(&stream, SEED_MAX + 1);
}
