#include "store/config.h"

#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "engine/array.h"
#include "engine/name.h"
#include "store/disk.h"
#include "store/store.h"

enum {
    CONFIG_KEY_BYTES = 128,
    VALUE_BYTES = 1024,
};

struct config_span {
    const char *start, *end;
};

/* Where a line's parts lie in the file, so that one can be changed and the rest kept. */
struct config_parts {
    const char *start, *next;
    char key[CONFIG_KEY_BYTES]; /* empty for a comment or a blank line */
    bool has_value;
    struct config_span written; /* the value with its quotes */
    struct config_span value;
};

static const struct {
    const char *open, *close;
} quotes[] = {{"\"", "\""}, {"'", "'"}, {"“", "”"}, {"‘", "’"}};

/* A no-break space counts as a blank: it is invisible, and easy to type by mistake. */
static const char *skip_blanks(const char *text)
{
    for (;;) {
        text += strspn(text, " \t");
        if (!text_starts_with(text, NO_BREAK_SPACE))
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
        if (!text_starts_with(rest.start, quotes[kind].open))
            continue;

        const char *inside = rest.start + strlen(quotes[kind].open);
        for (const char *at = inside; at < rest.end; at++) {
            if (text_starts_with(at, quotes[kind].close) &&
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

static void split_line(const char *start, struct config_parts *parts)
{
    const char *end = start + strcspn(start, "\r\n");
    const char *first = skip_blanks(
        text_starts_with(start, BYTE_ORDER_MARK) ? start + strlen(BYTE_ORDER_MARK) : start);

    *parts = (struct config_parts){.start = start, .next = end};
    parts->next += text_starts_with(end, "\r\n") ? 2 : *end != '\0';
    if (only_comment_follows(first, end))
        return;

    const char *equals = memchr(first + 1, '=', (size_t)(end - first - 1));
    parts->has_value = equals != NULL;
    fold_key((struct config_span){first, equals != NULL ? equals : end}, parts->key);
    if (equals != NULL)
        find_value((struct config_span){skip_blanks(equals + 1), end}, parts);
}

static bool read_whole(FILE *file, const char *path, char *bytes, struct fault *fault)
{
    size_t length = fread(bytes, 1, CONFIG_BYTES_MAX + 1, file);

    if (ferror(file))
        return fault_from_errno(fault, path);
    if (memchr(bytes, '\0', length) != NULL)
        return fault_set(fault, FAULT_DAMAGED, path, 0, "not text; save it as UTF-8");
    if (length > CONFIG_BYTES_MAX)
        return fault_set(fault, FAULT_TOO_LARGE, path, 0,
                         "too large: a config file is at most %d KiB", CONFIG_BYTES_MAX >> 10);
    bytes[length] = '\0';
    return true;
}

/* The caller frees the text. NULL on a fault. */
static char *load(const char *path, struct fault *fault)
{
    FILE *file = fopen(path, "r");
    bool missing = file == NULL && (errno == ENOENT || errno == ENOTDIR);
    char *bytes = file != NULL ? malloc(CONFIG_BYTES_MAX + 1) : NULL;

    if (missing)
        bytes = calloc(1, 1);
    if (bytes == NULL) {
        fault_from_errno(fault, path);
    } else if (file != NULL && !read_whole(file, path, bytes, fault)) {
        free(bytes);
        bytes = NULL;
    }
    if (file != NULL)
        fclose(file);
    return bytes;
}

static void put_span(struct text *text, struct config_span span)
{
    text_add(text, "%.*s", (int)(span.end - span.start), span.start);
}

bool config_each(const char *path, void (*visit)(void *context, const struct config_line *line),
                 void *context, struct fault *fault)
{
    char *bytes = load(path, fault);
    struct config_line line = {0};
    struct config_parts parts;

    if (bytes == NULL)
        return false;
    for (const char *at = bytes; *at != '\0'; at = parts.next) {
        struct text value = TEXT_OF_SIZE(VALUE_BYTES);

        split_line(at, &parts);
        if (parts.has_value)
            put_span(&value, parts.value);
        line.number++;
        line.key = parts.key;
        line.value = parts.has_value ? value.bytes : NULL;
        if (parts.key[0] != '\0')
            visit(context, &line);
    }
    free(bytes);
    return true;
}

static void put_value(struct text *text, const char *value)
{
    const char *quote = "";

    if (value[0] == '\0' || strpbrk(value, "#;'\"") != NULL)
        quote = strchr(value, '"') == NULL ? "\"" : "'";
    text_add(text, "%s%s%s", quote, value, quote);
}

static void put_without_key(struct text *text, const char *old, const char *key)
{
    struct config_parts parts;

    for (const char *at = old; *at != '\0'; at = parts.next) {
        split_line(at, &parts);
        if (!parts.has_value || strcmp(parts.key, key) != 0)
            put_span(text, (struct config_span){parts.start, parts.next});
    }
}

static const char *newline_of(const char *text)
{
    if (strstr(text, "\r\n") != NULL)
        return "\r\n";
    return strchr(text, '\r') != NULL && strchr(text, '\n') == NULL ? "\r" : "\n";
}

static void put_with_value(struct text *text, const char *old, const char *key, const char *value)
{
    const char *newline = newline_of(old);
    struct config_span written = {NULL, NULL};
    struct config_parts parts;

    for (const char *at = old; *at != '\0'; at = parts.next) {
        split_line(at, &parts);
        if (parts.has_value && strcmp(parts.key, key) == 0)
            written = parts.written;
    }
    if (written.start != NULL) {
        put_span(text, (struct config_span){old, written.start});
        put_value(text, value);
        text_add(text, "%s%s", *written.end == '#' || *written.end == ';' ? " " : "", written.end);
        return;
    }

    bool ends_line = old[0] == '\0' || strchr("\r\n", old[strlen(old) - 1]) != NULL;
    text_add(text, "%s%s%s = ", old, ends_line ? "" : newline, key);
    put_value(text, value);
    text_add(text, "%s", newline);
}

/* Follows a symbolic link, since people often link their config files from elsewhere. */
static bool replace_file(const char *path, const struct text *text, struct fault *fault)
{
    char *resolved = realpath(path, NULL);
    const char *target = resolved != NULL ? resolved : path;
    struct text fresh = TEXT_OF_SIZE((size_t)4 * PATH_BYTES);
    struct stat old;

    if (target[0] != '\0')
        text_add(&fresh, "%s.new-%ld", target, (long)getpid());

    int file = disk_open(fresh.bytes, O_WRONLY | O_CREAT | O_TRUNC, fault);
    bool replaced = false;
    if (file >= 0) {
        if (stat(target, &old) == 0)
            fchmod(file, old.st_mode & 0777);
        replaced = disk_write(file, text->bytes, text->length) == text->length && disk_flush(file);
        replaced = disk_close(file, replaced, path, fault) &&
                   (rename(fresh.bytes, target) == 0 || fault_from_errno(fault, path));
        if (!replaced)
            unlink(fresh.bytes);
    }
    free(resolved);
    return replaced;
}

/* People link the config to /dev/null to have no settings. As root, we could replace the device. */
static bool is_special(const char *path)
{
    struct stat status;

    return stat(path, &status) == 0 && !S_ISREG(status.st_mode);
}

bool config_set(const char *path, const char *key, const char *value, struct fault *fault)
{
    struct text text = TEXT_OF_SIZE(CONFIG_BYTES_MAX + 1);
    char *old = load(path, fault);

    if (old == NULL)
        return false;
    if (value == NULL)
        put_without_key(&text, old, key);
    else
        put_with_value(&text, old, key, value);
    free(old);
    if (text.cut)
        return fault_set(fault, FAULT_TOO_LARGE, path, 0, "full: a config file is at most %d KiB",
                         CONFIG_BYTES_MAX >> 10);
    if (is_special(path))
        return fault_set(fault, FAULT_SYSTEM, path, 0, "not an ordinary file, so it is left alone");
    return replace_file(path, &text, fault);
}
