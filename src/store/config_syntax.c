#include "store/config_syntax.h"

#include <string.h>

#include "engine/array.h"
#include "engine/name.h"

#define BYTE_ORDER_MARK "\xEF\xBB\xBF"
#define NO_BREAK_SPACE "\xC2\xA0"

static const struct {
    const char *open, *close;
} quotes[] = {{"\"", "\""}, {"'", "'"}, {"“", "”"}, {"‘", "’"}};

static bool starts_with(const char *text, const char *start)
{
    return strncmp(text, start, strlen(start)) == 0;
}

/* A no-break space counts as a blank: it is invisible, and easy to type by mistake. */
static const char *skip_blanks(const char *text)
{
    for (;;) {
        text += strspn(text, " \t");
        if (!starts_with(text, NO_BREAK_SPACE))
            return text;
        text += strlen(NO_BREAK_SPACE);
    }
}

static bool only_comment_follows(const char *at, const char *end)
{
    at = skip_blanks(at);
    return at == end || *at == '#' || *at == ';';
}

static bool find_quoted(struct config_span rest, struct config_parts *parts)
{
    for (size_t kind = 0; kind < COUNT_OF(quotes); kind++) {
        if (!starts_with(rest.start, quotes[kind].open))
            continue;

        const char *inside = rest.start + strlen(quotes[kind].open);
        for (const char *at = inside; at < rest.end; at++) {
            if (starts_with(at, quotes[kind].close) &&
                only_comment_follows(at + strlen(quotes[kind].close), rest.end)) {
                parts->value = (struct config_span){inside, at};
                parts->written = (struct config_span){rest.start, at + strlen(quotes[kind].close)};
                return true;
            }
        }
    }
    return false;
}

/* A '#' at the start of a value is not a comment, since it can name a key to bind. */
static void find_value(struct config_span rest, struct config_parts *parts)
{
    const char *end = rest.start;

    if (find_quoted(rest, parts))
        return;
    while (end < rest.end &&
           (end == rest.start || skip_blanks(end) == end || !only_comment_follows(end, rest.end)))
        end = skip_blanks(end) + 1;
    parts->value = parts->written = (struct config_span){rest.start, end};
}

static void fold_key(struct config_span typed, char key[CONFIG_KEY_BYTES])
{
    size_t length = 0;

    for (const char *at = typed.start; skip_blanks(at) < typed.end && length < CONFIG_KEY_BYTES - 2;
         at++) {
        if (skip_blanks(at) != at)
            key[length++] = '_';
        at = skip_blanks(at);
        if (*at != '"' && *at != '\'')
            key[length++] = (char)(*at == '-' ? '_' : name_fold(*at));
    }
    key[length] = '\0';
}

void config_split_line(const char *start, struct config_parts *parts)
{
    const char *end = start + strcspn(start, "\r\n");
    const char *first = skip_blanks(starts_with(start, BYTE_ORDER_MARK) ? start + 3 : start);

    *parts = (struct config_parts){.start = start, .next = end};
    parts->next += starts_with(end, "\r\n") ? 2 : *end != '\0';
    if (only_comment_follows(first, end))
        return;

    const char *equals = memchr(first + 1, '=', (size_t)(end - first - 1));
    parts->has_value = equals != NULL;
    fold_key((struct config_span){first, equals != NULL ? equals : end}, parts->key);
    if (equals != NULL)
        find_value((struct config_span){skip_blanks(equals + 1), end}, parts);
}
