#include "store/profile.h"

#include <fcntl.h>
#include <inttypes.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>

#include "engine/name.h"
#include "store/disk.h"
#include "util/lines.h"
#include "util/text.h"

#define BLANKS " \t"

enum {
    COUNTER_LINE_BYTES = COUNTER_NAME_BYTES + sizeof "18446744073709551615",
};

static size_t find_counter(const struct profile *profile, const char *name)
{
    size_t at = 0;

    while (at < profile->count && strcmp(profile->counters[at].name, name) != 0)
        at++;
    return at;
}

struct counter_name counter_named(const char *kind, const char *key)
{
    struct counter_name name;

    snprintf(name.text, sizeof name.text, "%s.%s", kind, key);
    return name;
}

uint64_t profile_get(const struct profile *profile, const char *name)
{
    size_t at = find_counter(profile, name);

    return at < profile->count ? profile->counters[at].value : 0;
}

bool profile_raise(struct profile *profile, const char *name, uint64_t value)
{
    size_t at = find_counter(profile, name);

    if (at == PROFILE_COUNTERS_MAX || strlen(name) >= COUNTER_NAME_BYTES ||
        value <= profile_get(profile, name))
        return false;
    if (at == profile->count)
        memcpy(profile->counters[profile->count++].name, name, strlen(name) + 1);
    profile->counters[at].value = value;
    profile->unsaved = true;
    return true;
}

/* Skips a damaged line. Fails only if the profile has no room for a valid one. */
static bool merge_line(struct profile *profile, char *line)
{
    char *blank = line + strcspn(line, BLANKS);
    uint64_t value = 0;

    if (!number_parse_wide(blank + strspn(blank, BLANKS), 1, UINT64_MAX, &value))
        return true;
    *blank = '\0';
    for (char *at = line; at < blank; at++)
        *at = name_fold(*at);
    profile_raise(profile, line, value);
    return find_counter(profile, line) < PROFILE_COUNTERS_MAX;
}

static bool merge_lines(struct profile *profile, struct lines *lines, const char *path,
                        struct fault *fault)
{
    for (enum line_result result; (result = lines_next(lines)) != LINE_END;) {
        if (result == LINE_FAILED)
            return fault_from_errno(fault, path);
        if (lines->offset > PROFILE_BYTES_MAX ||
            (result == LINE_READ && !merge_line(profile, lines->text)))
            return fault_set(fault, FAULT_TOO_LARGE, path, 0,
                             "over %d names or %d KiB; move it aside", PROFILE_COUNTERS_MAX,
                             PROFILE_BYTES_MAX >> 10);
    }
    return true;
}

static bool merge_file(struct profile *profile, const char *path, struct fault *fault)
{
    struct lines lines = {.file = fopen(path, "r")};
    bool unsaved = profile->unsaved;

    if (lines.file == NULL)
        return fault_from_errno(fault, path);

    bool merged = merge_lines(profile, &lines, path, fault);
    fclose(lines.file);
    profile->unsaved = unsaved;
    return merged;
}

bool profile_load(struct profile *profile, const struct store *store, struct fault *fault)
{
    struct store_path path = store_file(store, "profile");

    if (access(path.text, F_OK) != 0)
        return true;
    return merge_file(profile, path.text, fault) &&
           (access(path.text, W_OK) == 0 || fault_from_errno(fault, path.text));
}

int profile_lock(struct profile *profile, const struct store *store, struct fault *fault)
{
    struct store_path path = store_file(store, "profile");
    struct fault later;
    int file = disk_open(path.text, O_WRONLY | O_CREAT, fault);
    bool locked = file >= 0 && (disk_lock(file, LOCK_EX) || fault_from_errno(fault, path.text));

    if (merge_file(profile, path.text, locked ? fault : &later) && locked)
        return file;
    if (file >= 0)
        close(file);
    return -1;
}

/* Overwrites the file with one write, which a kill cannot split and which seldom needs more disk.
 */
bool profile_write_and_unlock(const struct profile *profile, int file, const struct store *store,
                              struct fault *fault)
{
    char bytes[PROFILE_COUNTERS_MAX * COUNTER_LINE_BYTES + 1];
    struct text text = text_in(bytes, sizeof bytes);
    struct store_path path = store_file(store, "profile");

    for (size_t at = 0; at < profile->count; at++)
        text_add(&text, "%s %" PRIu64 "\n", profile->counters[at].name,
                 profile->counters[at].value);
    return disk_close(file,
                      disk_write(file, bytes, text.length) == text.length &&
                          ftruncate(file, (off_t)text.length) == 0,
                      path.text, fault);
}

bool profile_save(struct profile *profile, const struct store *store, struct fault *fault)
{
    if (!profile->unsaved)
        return true;

    /* The file's counters come first, so that a write that fails part way leaves them in place. */
    struct profile merged = {0};
    int file = profile_lock(&merged, store, fault);
    if (file < 0)
        return false;
    for (size_t at = 0; at < profile->count; at++)
        profile_raise(&merged, profile->counters[at].name, profile->counters[at].value);
    *profile = merged;
    profile->unsaved = !profile_write_and_unlock(profile, file, store, fault);
    return !profile->unsaved;
}
