#include "store/hosted/place.h"

#include <dirent.h>
#include <errno.h>
#include <ftw.h>
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "util/lines.h"
#include "util/number.h"

enum {
    OPEN_FOLDERS_MAX = 8,
    NUMBER_BYTES = 24,
};

struct place place_at(const char *format, ...)
{
    struct place place;
    struct text text = text_in(place.path, sizeof place.path);
    va_list arguments;

    va_start(arguments, format);
    text_add_list(&text, format, arguments);
    va_end(arguments);
    if (text.cut)
        text_clear(&text);
    return place;
}

bool place_exists(struct place place)
{
    struct stat status;

    return lstat(place.path, &status) == 0;
}

bool place_make_folder(struct place place)
{
    return mkdir(place.path, 0777) == 0 || errno == EEXIST;
}

bool place_touch(struct place place)
{
    FILE *file = fopen(place.path, "a");

    return file && fclose(file) == 0;
}

static int remove_one(const char *path, const struct stat *status, int kind, struct FTW *where)
{
    (void)status, (void)kind, (void)where;
    return remove(path);
}

bool place_remove(struct place place)
{
    return nftw(place.path, remove_one, OPEN_FOLDERS_MAX, FTW_DEPTH | FTW_PHYS) == 0 ||
           errno == ENOENT;
}

bool note_write(struct place place, const char *line)
{
    struct place draft = place_at("%s.%jd", place.path, (intmax_t)getpid());
    FILE *file = fopen(draft.path, "w");

    if (!file)
        return false;
    bool written = fprintf(file, "%s\n", line) > 0;
    if (fclose(file) == 0 && written && rename(draft.path, place.path) == 0)
        return true;
    int cause = errno;
    unlink(draft.path);
    errno = cause;
    return false;
}

bool note_read(struct place place, char *line, size_t size)
{
    struct lines lines = {.file = fopen(place.path, "r")};

    if (!lines.file)
        return false;
    bool found = lines_next(&lines) == LINE_READ && strlen(lines.text) < size;
    fclose(lines.file);
    if (found)
        memcpy(line, lines.text, strlen(lines.text) + 1);
    return found;
}

bool note_write_number(struct place place, uint64_t number)
{
    struct text line = TEXT_OF_SIZE(NUMBER_BYTES);

    text_add(&line, "%" PRIu64, number);
    return note_write(place, line.bytes);
}

uint64_t note_read_number(struct place place)
{
    char line[NUMBER_BYTES];
    uint64_t number = 0;

    if (note_read(place, line, sizeof line) && number_parse_wide(line, 0, UINT64_MAX, &number))
        return number;
    return 0;
}

static int is_visible(const struct dirent *entry)
{
    return entry->d_name[0] != '.';
}

static int by_bytes(const struct dirent **first, const struct dirent **second)
{
    return strcmp((*first)->d_name, (*second)->d_name);
}

bool place_list(struct place folder, void (*visit)(void *context, const char *name), void *context)
{
    struct dirent **entries = NULL;
    int count = scandir(folder.path, &entries, is_visible, by_bytes);

    for (int i = 0; i < count; i++) {
        visit(context, entries[i]->d_name);
        free(entries[i]);
    }
    free(entries);
    return count >= 0;
}
