#include "hosting/login/variables.h"

#include <stdlib.h>
#include <string.h>

/* curses makes a path of TERM, so it gets no slash. */
#define WORD_LETTERS "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789._+-"

extern char **environ;

enum {
    WORD_BYTES = 48,
};

struct word {
    char text[WORD_BYTES];
};

/* Empty if the variable is unset, or is anything but a short, plain word. */
static struct word word_from(const char *variable)
{
    const char *value = getenv(variable);
    size_t length = value ? strspn(value, WORD_LETTERS) : 0;
    struct word word = {""};

    if (length > 0 && length < sizeof word.text && value[length] == '\0' && value[0] != '.')
        memcpy(word.text, value, length);
    return word;
}

static bool set_unless_empty(const char *variable, const char *value)
{
    return !*value || setenv(variable, value, 1) == 0;
}

bool variables_clean(void)
{
    static char *nothing[] = {NULL};
    struct word term = word_from("TERM");
    struct word colours = word_from("COLORTERM");
    struct word no_colour = word_from("NO_COLOR");

    environ = nothing;
    return set_unless_empty("TERM", *term.text ? term.text : "unknown") &&
           set_unless_empty("COLORTERM", colours.text) &&
           set_unless_empty("NO_COLOR", no_colour.text) && set_unless_empty("LANG", "C.UTF-8") &&
           set_unless_empty("TZ", "UTC0");
}
