#include "store/config.h"

#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "store/config_syntax.h"
#include "store/disk.h"
#include "store/store.h"

enum {
    VALUE_BYTES = 1024,
};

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

        config_split_line(at, &parts);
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
        config_split_line(at, &parts);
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
        config_split_line(at, &parts);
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
