#include "engine/seed.h"

#include <stdlib.h>
#include <string.h>

#include "engine/array.h"
#include "engine/random.h"

enum {
    SEED_DIGITS = 6,
};

/* What comes along when a seed is copied out of a sentence. */
static const char *skip_wrapping(const char *text)
{
    static const char *const marks[] = {" ", "\t", "\r", "\n", "\xC2\xA0", "\"", "'", "`", "“",
                                        "”", "„",  "‘",  "’",  "«",        "»",  "(", ")"};

    for (size_t i = 0; i < COUNT_OF(marks);) {
        const bool found = strncmp(text, marks[i], strlen(marks[i])) == 0;

        text += found ? strlen(marks[i]) : 0;
        i = found ? 0 : i + 1;
    }
    return text;
}

bool seed_parse(const char *text, uint32_t *seed)
{
    text = skip_wrapping(text);
    if (text[0] == '#')
        text += 1;
    else if (text[0] == '0' && (text[1] == 'x' || text[1] == 'X'))
        text += 2;

    const size_t digits = strspn(text, "0123456789abcdefABCDEF");
    const char *rest = skip_wrapping(text + digits);

    if (strspn(rest, ".,!?") > 0)
        rest = skip_wrapping(rest + 1);
    if (digits == 0 || digits > SEED_DIGITS || *rest != '\0')
        return false;
    *seed = (uint32_t)strtoul(text, NULL, 16);
    return true;
}

uint32_t seed_of_day(enum mode mode, uint32_t day)
{
    struct stream stream = stream_for(day, PURPOSE_DAILY, mode);

    return stream_below(&stream, SEED_MAX + 1);
}
