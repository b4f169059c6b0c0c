#include "store/scores/scores.h"

#include <errno.h>
#include <fcntl.h>
#include <inttypes.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "store/disk.h"
#include "util/lines.h"

enum {
    /* More than this in lines that are too long or not text, and it is no score file. */
    JUNK_BYTES_MAX = 1 << 20,
};

/* As lines_next, but moves past a line that is too long or binary, and leaves it empty. */
static enum line_result next_line(struct lines *lines, uint64_t *junk_allowed)
{
    uint64_t start = lines->offset;
    enum line_result result = lines_next(lines);

    if (result != LINE_TOO_LONG && result != LINE_BINARY)
        return result;
    if (!lines_skip_rest(lines, *junk_allowed) || lines->offset - start > *junk_allowed)
        return result;
    *junk_allowed -= lines->offset - start;
    lines->text[0] = '\0';
    return LINE_READ;
}

static bool visit_lines(struct lines *lines, const char *path,
                        bool (*visit)(void *context, const struct score *score), void *context,
                        struct fault *fault)
{
    uint64_t junk_allowed = JUNK_BYTES_MAX;
    enum line_result result;
    bool any_score = false;

    while ((result = next_line(lines, &junk_allowed)) == LINE_READ) {
        struct score score;

        if (lines->number > SCORES_LINES_MAX)
            return fault_set(fault, FAULT_TOO_LARGE, path, 0,
                             "too long: a score file has at most %d lines; move it aside",
                             SCORES_LINES_MAX);
        if (!score_parse(lines->text, &score))
            continue;
        any_score = true;
        if (!visit(context, &score))
            return true;
    }
    if (result == LINE_FAILED)
        return fault_from_errno(fault, path);
    if (result == LINE_END && (any_score || junk_allowed == JUNK_BYTES_MAX))
        return true;
    return fault_set(fault, FAULT_DAMAGED, path, lines->number,
                     "binary data or lines over %d bytes, not scores; move it aside",
                     LINE_BYTES_MAX);
}

bool scores_each(const char *path, bool (*visit)(void *context, const struct score *score),
                 void *context, struct fault *fault)
{
    struct lines lines = {.file = fopen(path, "r")};

    if (lines.file == NULL)
        return errno == ENOENT || errno == ENOTDIR || fault_from_errno(fault, path);

    bool read = visit_lines(&lines, path, visit, context, fault);
    fclose(lines.file);
    return read;
}

struct score_tail {
    struct lines lines;
    uint64_t junk_allowed;
};

/* Reading begins with the first line that starts after the offset, unless that is 0. */
static void tail_begin(struct score_tail *tail, FILE *file, off_t offset)
{
    *tail = (struct score_tail){.lines.file = file, .junk_allowed = JUNK_BYTES_MAX};
    if (fseeko(file, offset, SEEK_SET) == 0 && offset > 0)
        lines_skip_rest(&tail->lines, tail->junk_allowed);
}

static bool tail_next(struct score_tail *tail, struct score *score)
{
    while (next_line(&tail->lines, &tail->junk_allowed) == LINE_READ)
        if (score_parse(tail->lines.text, score))
            return true;
    return false;
}

/* Counts the scores that begin within `reach` of the end, and says where that is. */
static size_t count_tail(FILE *file, off_t reach, off_t *start)
{
    struct score_tail tail;
    struct score score;
    size_t count = 0;

    *start = fseeko(file, -reach, SEEK_END) == 0 ? ftello(file) : 0;
    for (tail_begin(&tail, file, *start); tail_next(&tail, &score);)
        count++;
    return count;
}

/* One pass counts the scores near the end, so that the next knows the age of each. */
size_t scores_recent(const char *path, size_t skip, struct score *list, size_t most)
{
    FILE *file = fopen(path, "r");
    const off_t reach = (off_t)(skip + most + 1) * LINE_BYTES_MAX;
    struct score_tail tail;
    struct score score;
    off_t start = 0;
    size_t count = 0;

    if (file == NULL)
        return 0;

    size_t age = count_tail(file, reach, &start);

    /* Lines that are not scores took up the room. */
    if (age < skip + most && start > 0)
        age = count_tail(file, reach + JUNK_BYTES_MAX, &start);
    for (tail_begin(&tail, file, start); age > skip && tail_next(&tail, &score);) {
        if (--age < skip + most) {
            list[age - skip] = score;
            count++;
        }
    }
    fclose(file);
    return age > skip ? 0 : count;
}

/* No limit applies here: whatever state the file is in, a run goes into it once. */
static bool look_for_run(const char *path, off_t size, const struct score *wanted, bool *found)
{
    struct lines lines = {.file = fopen(path, "r")};
    struct text clue = TEXT_OF_SIZE(32);
    uint64_t junk_allowed = (uint64_t)size;
    enum line_result result = LINE_READ;

    if (lines.file == NULL)
        return false;
    text_add(&clue, "=%" PRId64, wanted->header.started);
    while (!*found && lines.offset < (uint64_t)size &&
           (result = next_line(&lines, &junk_allowed)) == LINE_READ) {
        struct score score;

        *found = strstr(lines.text, clue.bytes) != NULL && score_parse(lines.text, &score) &&
                 score_is_same_run(&score, wanted);
    }
    fclose(lines.file);
    return result != LINE_FAILED;
}

static bool append_line(int file, off_t size, const struct score *score)
{
    struct text line = TEXT_OF_SIZE(LINE_BYTES_MAX);
    char last = '\n';

    if (size > 0 && pread(file, &last, 1, size - 1) < 0)
        return false;
    if (last != '\n')
        text_add(&line, "\n");
    score_format(score, &line);
    text_add(&line, "\n");
    if (disk_write(file, line.bytes, line.length) == line.length && disk_flush(file))
        return true;

    int cause = errno;
    if (ftruncate(file, size) == 0 || errno == EINVAL)
        errno = cause;
    return false;
}

static bool append_once(int file, const char *path, const struct score *score)
{
    struct stat status;
    bool found = false;

    if (!disk_lock(file, LOCK_EX) || fstat(file, &status) != 0 ||
        !look_for_run(path, status.st_size, score, &found))
        return false;
    if (status.st_size == 0)
        disk_flush_folder_of(path);
    return found ? disk_flush(file) : append_line(file, status.st_size, score);
}

bool scores_append(const char *path, const struct score *score, struct fault *fault)
{
    int file = disk_open(path, O_RDWR | O_CREAT | O_APPEND, fault);

    return file >= 0 && disk_close(file, append_once(file, path, score), path, fault);
}
