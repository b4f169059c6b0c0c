#include "store/scores/scores.h"

#include <errno.h>
#include <fcntl.h>
#include <inttypes.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "store/disk.h"

enum {
    TAIL_BYTES = 64 << 10,
};

enum line_result scores_next_line(struct score_reader *reader)
{
    struct lines *lines = &reader->lines;
    const uint64_t start = lines->offset;
    const enum line_result result = lines_next(lines);

    if (result != LINE_TOO_LONG && result != LINE_BINARY)
        return result;

    const bool skipped = lines_skip_rest(lines, SCORES_JUNK_MAX);
    reader->junk += lines->offset - start;
    lines->text[0] = '\0';
    lines->whole = true;
    return skipped && reader->junk <= SCORES_JUNK_MAX ? LINE_READ : result;
}

bool scores_fault(enum line_result result, const char *path, struct fault *fault)
{
    if (result == LINE_FAILED)
        return fault_from_errno(fault, path);
    return fault_set(fault, FAULT_DAMAGED, path, 0,
                     "binary data or lines over %d bytes, not scores; move it aside",
                     LINE_BYTES_MAX);
}

bool scores_each(const char *path, bool (*visit)(void *context, const struct score *score),
                 void *context, struct fault *fault)
{
    struct score_reader reader = {.lines.file = fopen(path, "r")};
    enum line_result result;
    bool any_score = false;

    if (reader.lines.file == NULL)
        return errno == ENOENT || errno == ENOTDIR || fault_from_errno(fault, path);
    while ((result = scores_next_line(&reader)) == LINE_READ) {
        struct score score;

        if (!score_parse(reader.lines.text, &score))
            continue;
        any_score = true;
        if (!visit(context, &score))
            break;
    }

    const bool read = result == LINE_READ ||
                      (result == LINE_END && (any_score || reader.junk == 0)) ||
                      scores_fault(result, path, fault);
    fclose(reader.lines.file);
    return read;
}

/* Opens a regular file at the first line within `reach` of its end. Its `file` may be NULL. */
static struct score_reader open_tail(const char *path, off_t reach)
{
    struct score_reader reader = {0};
    struct stat status;

    if (stat(path, &status) == 0 && S_ISREG(status.st_mode))
        reader.lines.file = fopen(path, "r");
    if (reader.lines.file != NULL && status.st_size > reach &&
        fseeko(reader.lines.file, -reach, SEEK_END) == 0)
        lines_skip_rest(&reader.lines, (uint64_t)reach);
    return reader;
}

bool scores_last(const char *path, struct score *last)
{
    struct score_reader reader = open_tail(path, TAIL_BYTES);
    bool found = false;

    if (reader.lines.file == NULL)
        return false;
    for (struct score score; scores_next_line(&reader) == LINE_READ;) {
        if (score_parse(reader.lines.text, &score)) {
            *last = score;
            found = true;
        }
    }
    fclose(reader.lines.file);
    return found;
}

static bool got_as_far(const struct score *one, const struct score *other)
{
    return one->passed != other->passed ? one->passed > other->passed : one->turns >= other->turns;
}

static bool tail_contains(const char *path, off_t reach, const struct score *wanted)
{
    struct score_reader reader = open_tail(path, reach);
    struct text clue = TEXT_OF_SIZE(32);
    struct score score;
    bool found = false;

    if (reader.lines.file == NULL)
        return false;
    text_add(&clue, "=%" PRId64, wanted->header.started);
    while (!found && scores_next_line(&reader) == LINE_READ)
        found = strstr(reader.lines.text, clue.bytes) != NULL &&
                score_parse(reader.lines.text, &score) && score_is_same_run(&score, wanted) &&
                got_as_far(&score, wanted);
    fclose(reader.lines.file);
    return found;
}

bool scores_contain(const char *path, const struct score *score)
{
    return tail_contains(path, INT64_MAX, score);
}

static bool append_line(int file, off_t size, const struct score *score, bool flush)
{
    struct text line = TEXT_OF_SIZE(LINE_BYTES_MAX);
    char last = '\n';

    if (size > 0 && pread(file, &last, 1, size - 1) < 0)
        return false;
    if (last != '\n')
        text_add(&line, "\n");
    score_format(score, &line);
    text_add(&line, "\n");
    if (disk_write(file, line.bytes, line.length) == line.length && (!flush || disk_flush(file)))
        return true;

    int cause = errno;
    if (ftruncate(file, size) == 0 || errno == EINVAL)
        errno = cause;
    return false;
}

static bool append_once(int file, const char *path, const struct score *score, enum append how)
{
    struct stat status;

    if (!disk_lock(file, LOCK_EX) || fstat(file, &status) != 0)
        return false;
    if (tail_contains(path, how == APPEND_AGAIN ? INT64_MAX : TAIL_BYTES, score))
        return disk_flush(file);
    if (status.st_size == 0)
        disk_flush_folder_of(path);
    return append_line(file, status.st_size, score, how != APPEND_RESTORED);
}

bool scores_append(const char *path, const struct score *score, enum append how,
                   struct fault *fault)
{
    int file = disk_open(path, O_RDWR | O_CREAT | O_APPEND, fault);

    return file >= 0 && disk_close(file, append_once(file, path, score, how), path, fault);
}
