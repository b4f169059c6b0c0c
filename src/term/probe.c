#include "term/modes.h"

#include "engine/array.h"
#include "util/text.h"

#include <string.h>

static bool shows_colour_kept(const char *answer)
{
    static const char *const spellings[] = {"38;2;1;2;3", "38:2:1:2:3", "38:2::1:2:3",
                                            "38:2:1:1:2:3"};
    for (size_t at = 0; at < COUNT_OF(spellings); at++) {
        const char *found = strstr(answer, spellings[at]);
        if (found != NULL && strspn(found + strlen(spellings[at]), ";m") > 0)
            return text_starts_with(answer, "P1$r");
    }
    return false;
}

/* An xterm that has direct colour turned off gives RGB as -1, in hexadecimal or not. */
static bool names_direct_colour(const char *answer)
{
    static const char rgb[] = "P1+r" HEX_RGB;
    if (!text_starts_with(answer, rgb))
        return text_starts_with(answer, "P1+r" HEX_TC);
    const char *value = answer + strlen(rgb);
    return value[0] == '\0' || text_starts_with(value, "=3");
}

/* The cursor is in column 4 if each symbol took one column, and in 9 if each byte did. */
static bool shows_wide_symbols(const char *answer)
{
    return text_starts_with(answer, "[2;") && answer[3] >= '5' && answer[3] <= '9' &&
           strcmp(answer + 4, "R") == 0;
}

/* A mode is reported as 1 when it is on and 2 when it is off. Others mean that it cannot change. */
void probe_note(struct probe *probe, const char *answer)
{
    if (shows_colour_kept(answer) || names_direct_colour(answer))
        probe->direct_colour = true;
    else if (shows_wide_symbols(answer))
        probe->wide_symbols = true;
    else if (strcmp(answer, "[?2026;1$y") == 0 || strcmp(answer, "[?2026;2$y") == 0)
        probe->synchronises = true;
    else if (strcmp(answer, "[?1007;2$y") == 0)
        probe->alternate_scroll_off = true;
}
